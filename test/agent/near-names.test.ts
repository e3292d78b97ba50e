import { expect, test } from 'vitest';
import { sharedRunner } from '../support/runs.ts';

const { passed } = sharedRunner();

test('a border of no width does not make rows of the parts of a page', async () => {
  const page = `<style>*{border:0 solid}</style><div class="flex p-4"><p>Ann Lee</p><p>Editor</p></div>
    <div class="flex gap-2 mt-4 text-sm"><span>Plan</span><b>Free</b><i>Renews in May</i><u>Change</u></div>
    <div><div class="flex py-2"><p>Milk</p><p>$2</p></div><div class="flex py-2"><p>Eggs</p><p>$3</p></div></div>`;
  expect(await passed(page, ['The first item is Milk', 'There are 2 items', 'Ann Lee is the first item'])).toBe(2);
});

test("a row's menu is not the menu beside a title that speaks of such rows", async () => {
  const page = `<div><button class=mdi-menu onclick="out.textContent='Drawer'" style="width:30px;height:30px"></button> Tidy Todo</div>
    <ul><li>Water plants <button class=mdi-dots-vertical onclick="out.textContent='Due date'" style="width:30px;height:30px"></button></ul><p id=out></p>`;
  expect(await passed(page, ["Open the task's menu", '"Due date" is shown'])).toBe(2);
});

test('bare fields go by the plural over them', async () => {
  const page = '<input placeholder=Title><p>Subtasks</p><div><input></div><div><input></div><p>Status</p><input>';
  const steps = ['Type "a" in the first subtask and "b" in the second', 'The third field holds "b"'];
  expect(await passed(page, [...steps, 'Type "c" in the third subtask'])).toBe(2);
});

test('going back to a place takes the way back, not a control whose id is like its name', async () => {
  const page = `<div id=chat><button onclick="chat.remove();list.hidden=false">Back</button><h1>Bill</h1>
    <button id=chatTime>05/06</button></div><h1 id=list hidden>Chats</h1>`;
  expect(await passed(page, ['Go back to Chats', '"Bill" is not shown'])).toBe(2);
});

test('what a step has added is one name in the claims after it', async () => {
  const page = `<form onsubmit="list.innerHTML+='<li>'+task.value;task.value='';return false"><input id=task placeholder="New task"></form><ul id=list></ul>`;
  const adding = ['Add task Water plants', 'Add task Wash car'];
  expect(await passed(page, [...adding, 'Only Water plants and Wash car are in the task list'])).toBe(3);
});

test('a sign-in or a search may fail where the next step says so', async () => {
  const page = `<p>Log in to get started</p><form onsubmit="return false"><input placeholder=user><input type=password placeholder=PIN><button>Go</button></form>
    <form onsubmit="out.textContent='Something went wrong';return false"><input type=search></form><p role=alert id=out></p>`;
  expect(await passed(page, ['Log in as jd with PIN 9999', 'The page still says "Log in to get started"'])).toBe(2);
  expect(await passed(page, ['Search for ZZZ', 'I see an error'])).toBe(2);
  expect(await passed(page, ['Search for ZZZ', 'Tap Go'])).toBe(0);
});

test('a name in brackets is the row, where the control is in one', async () => {
  const page = '<ul><li>Eggs <button>Delete</button></ul><button>Save</button>';
  const steps = ['Tap "Delete" (Eggs)', 'Tap "Save" (Speichern)'];
  expect(await passed(page, [...steps, 'Tap Delete (Milk)'])).toBe(2);
  expect(await passed(page, ['Click the Delete button (Milk)'])).toBe(0);
});
