import * as z from 'zod/mini';
import { UserError } from '../domain/errors.ts';
import type { Problem, Project } from '../domain/project.ts';
import { apartFromEmptyFlows } from '../store/folder/read.ts';
import { addApp, getApp } from './apps.ts';
import { windowPolicy } from './cache-policies.ts';
import type { Engine } from './engine.ts';
import { id } from './inputs.ts';
import { preferencesOf, shownProject, updatePreferences } from './preferences.ts';
import { createProject, linkFolder, openProject, problemsOf } from './projects.ts';
import { type RunningBatch, startBatch } from './runs.ts';
import { openSample, sampleFolder } from './sample.ts';

export const windowRunInput = z.object({
  projectId: id,
  /** Unset: every suite, and every flow outside one. */
  subject: z.optional(z.object({ kind: z.enum(['flow', 'suite']), id })),
  appId: z.optional(id),
  device: z.optional(id),
  environment: z.optional(id),
  /** A line of the flow, before which the run waits. */
  pauseAt: z.optional(z.int()),
});

function projectFor(engine: Engine, dir: string | undefined): Project | undefined {
  try {
    return linkFolder(engine, dir);
  } catch (error) {
    if (dir === undefined && error instanceof UserError) return shownProject(engine);
    throw error;
  }
}

/** Makes the window open on the project found from `dir`, with the web app at `url` chosen. */
export async function prepareWindow(engine: Engine, dir?: string, url?: string): Promise<Project | undefined> {
  const project = projectFor(engine, dir) ?? (url ? createProject(engine, { name: 'My app' }) : undefined);
  if (!project) return undefined;
  updatePreferences(engine, { projectId: project.id });
  if (!url) return project;
  const app = await addApp(engine, project.id, { source: url, platform: 'web' });
  const { choices } = preferencesOf(engine);
  updatePreferences(engine, { choices: { ...choices, [project.id]: { ...choices?.[project.id], appId: app.id } } });
  return project;
}

/** Readies the project that the window shows. The sample's shop lives in this process, so each start needs it anew. */
export async function enterProject(engine: Engine, projectId: string): Promise<void> {
  const { folder } = openProject(engine, projectId);
  if (folder === sampleFolder(engine)) await openSample(engine);
}

/** A flow that has just been made has no steps yet, which its editor already shows. */
export function shownProblemsOf(engine: Engine, projectId: string): Problem[] {
  return apartFromEmptyFlows(problemsOf(engine, projectId));
}

/** Starts what the Run button names, where the pickers beside it say. */
export function runFromWindow(
  engine: Engine,
  { subject, appId, pauseAt, ...request }: z.infer<typeof windowRunInput>,
): Promise<RunningBatch> {
  return startBatch(engine, {
    ...request,
    ...(subject && { [`${subject.kind}s`]: [subject.id] }),
    attended: subject?.kind === 'flow' ? { flowId: subject.id, pauseAt } : undefined,
    policy: windowPolicy(engine),
    app: appId ? getApp(engine, request.projectId, appId) : undefined,
  });
}
