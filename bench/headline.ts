// Ten 21-step flows on a TodoMVC example, beside Playwright Test.
// Usage: node bench/headline.ts [EXAMPLE] [ROUNDS]
import { timeBesidePlaywright } from './support/beside-playwright.ts';
import { report } from './support/measure.ts';
import { serveTodoMvc, todoFlow } from './support/todo-flows.ts';

const [example = 'vanillajs', rounds = '5'] = process.argv.slice(2);
const flows = Array.from({ length: 10 }, (_, number) => todoFlow(number));
const app = await serveTodoMvc(example);

try {
  const samples = await timeBesidePlaywright(flows, app.url, Number(rounds));
  report(`Ten 21-step flows on TodoMVC (${example}), whole process`, samples);
} finally {
  app.close();
}
