// Runs the JavaScript file beside it, which may mix top-level await, require and import.
const { readFileSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { inspect } = require('node:util');
const { Script } = require('node:vm');

const file = process.argv.pop();
process.argv[1] = file;
const source = readFileSync(file, 'utf8');

Object.assign(globalThis, { require, module, exports, __dirname, __filename: file });
// Or output would be lost when the hook is killed or calls process.exit().
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

/** A function body allows undeclared variables and a top-level return, which a module does not. */
function asFunctionBody() {
  if (/\bimport\s*\(/.test(source)) return undefined;
  try {
    return new Script(`(async () => {\n${source.replace(/^#!/, '//')}\n})`, { filename: file, lineOffset: -1 });
  } catch {
    return undefined;
  }
}

function start() {
  const isCompiled = source.includes('\n//# sourceMappingURL=data:');
  process.setSourceMapsEnabled(isCompiled);
  const body = isCompiled ? undefined : asFunctionBody();
  return body ? body.runInThisContext()() : import(pathToFileURL(file).href);
}

function reportUnfinished() {
  console.error('The hook stopped at an await that can never finish.');
  process.exitCode = 13;
}

/** Without the frames inside Node, which would bury the script's own. */
function reportError(error) {
  // Only Node's own report quotes the line of a syntax error.
  if (error instanceof SyntaxError) throw error;
  console.error(inspect(error).replace(/\n +at (?:.* \(|async )?node:\S+/g, ''));
  process.exit(1);
}

process.once('beforeExit', reportUnfinished);
// On a later tick, so that the stack of an error is the script's own.
Promise.resolve()
  .then(start)
  .catch(reportError)
  .finally(() => process.off('beforeExit', reportUnfinished));
