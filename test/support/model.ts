import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenOnLoopback } from './loopback.ts';

/** The number that the prompt gives the first element whose line holds `words`. */
export function numberOf(prompt, words) {
  const line = prompt.split('\n').find((each) => /^\[\d+\]/.test(each) && each.includes(words));
  return line ? Number(/\d+/.exec(line)[0]) : null;
}

/** Answers with each `[action, words of the element, text]` in turn, going by how many actions the prompt lists as done. */
export function inOrder(...answers) {
  return (prompt) => {
    const done = /## Done so far\n([^#]*)/.exec(prompt)?.[1].match(/^\d+\. /gm).length ?? 0;
    const [action, words, text = null] = answers[Math.min(done, answers.length - 1)];
    return { reason: 'As scripted', action, element: words ? numberOf(prompt, words) : null, text };
  };
}

/** An endpoint that speaks OpenAI's and Anthropic's protocols. `script.answer(prompt)` gives each reply. With `countsTokens` it passes for a language model. */
export async function startScriptedModel(answer, delayMs = 0) {
  const script = { answer, requests: [] };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    script.requests.push({ ...body, headers: request.headers });
    const { content } = body.messages.at(-1);
    const reply = script.answer(typeof content === 'string' ? content : content[0].text, response);
    if (reply === undefined) return;
    await sleep(delayMs);
    const text = typeof reply === 'string' ? reply : JSON.stringify(reply);
    const block = body.tools
      ? { type: 'tool_use', id: 't', name: body.tools[0].name, input: reply }
      : { type: 'text', text };
    const anthropic = {
      type: 'message',
      content: [block],
      stop_reason: 'end_turn',
      usage: { input_tokens: 1, output_tokens: 1 },
    };
    const usage = script.countsTokens && {
      usage: { prompt_tokens: Math.ceil(JSON.stringify(body.messages).length / 4), completion_tokens: 20 },
    };
    const openai = { ...usage, choices: [{ message: { role: 'assistant', content: text }, finish_reason: 'stop' }] };
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(request.url.endsWith('/messages') ? anthropic : openai));
  });
  const { url, close } = await listenOnLoopback(server);
  script.close = close;
  script.endpoint = {
    provider: 'openai',
    url: `${url}/v1`,
    name: 'scripted',
    hasVision: false,
  };
  return script;
}
