import { resolve } from 'node:path';
import { initFolder } from '../app/init.ts';
import { contentOf, projectNamed } from '../app/projects.ts';
import { relinkProject } from '../app/relink.ts';
import { exportProject, importProject } from '../app/transfer.ts';
import { findProjectFolder } from '../store/folder/find.ts';
import { writeJsonSchemas } from '../store/folder/json-schemas.ts';
import { FOLDER_NAME } from '../store/folder/layout.ts';
import { withEngine } from './with-engine.ts';

export function init(dir: string): void {
  console.log(
    `Made ${initFolder(dir)}\nEdit first.flow.yaml there, then run:  tapdeck run --url URL\nOr record a flow in the app:           tapdeck serve --url URL`,
  );
}

export function exportTo(nameOrId: string, dir: string): Promise<void> {
  return withEngine((engine) => {
    const files = exportProject(engine, projectNamed(engine, nameOrId).id, dir);
    console.log(
      `Wrote ${resolve(dir, FOLDER_NAME)} (files: ${files.length}). Environments and run history stay in Tapdeck.`,
    );
  });
}

export function importFrom(dir: string, name: string | undefined): Promise<void> {
  return withEngine((engine) => {
    const project = importProject(engine, dir, name);
    const { flows, suites, hooks } = contentOf(engine, project.id);
    console.log(
      `Imported "${project.name}" (flows: ${flows.length}, suites: ${suites.length}, hooks: ${hooks.length}).`,
    );
  });
}

export function relink(oldDir: string, dir: string | undefined): Promise<void> {
  return withEngine((engine) => {
    const { name, folder } = relinkProject(engine, oldDir, dir);
    console.log(`"${name}" is now linked to ${folder}.`);
  });
}

export function schemas(dir: string): void {
  console.log(`Wrote ${writeJsonSchemas(findProjectFolder(dir))}`);
}
