import { readEnvFile } from '../app/env-file.ts';
import { UserError } from '../domain/errors.ts';
import { unmarkedVariables, type Variable } from '../domain/project.ts';
import { isValidKey, valueProblem } from '../variables/rules.ts';

export interface VariableFlags {
  envFile?: string[];
  var?: string[];
  secret?: string[];
}

function checked(key: string, value: string, secret: boolean): Variable {
  // The key is not quoted: where the = is misplaced, it may be a secret value.
  const problem = isValidKey(key)
    ? valueProblem(key, value)
    : 'A variable name holds letters, digits and _, and does not start with a digit.';
  if (problem) throw new UserError(problem);
  return { key, value, secret };
}

function fromAssignment(assignment: string): Variable {
  const equals = assignment.indexOf('=');
  if (equals < 0) throw new UserError('--var takes KEY=VALUE.');
  return checked(assignment.slice(0, equals), assignment.slice(equals + 1), false);
}

function fromProcess(key: string): Variable {
  if (key.includes('='))
    throw new UserError('--secret takes only a name, and reads its value from the process environment.');
  const value = process.env[key];
  if (value === undefined) throw new UserError(`--secret ${key}: there is no ${key} in the process environment.`);
  // CI systems give an empty value for a secret that was never set up.
  if (value === '') console.warn(`warning: --secret ${key}: its value is empty.`);
  return checked(key, value, true);
}

/** The variables given on the command line. Later ones win: files, then --var, then --secret. */
export function buildVariables({ envFile = [], var: assignments = [], secret = [] }: VariableFlags): Variable[] {
  return [
    ...envFile.flatMap((path) => unmarkedVariables(readEnvFile(path))),
    ...assignments.map(fromAssignment),
    ...secret.map(fromProcess),
  ];
}
