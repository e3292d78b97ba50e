import { aRun, batchWith } from './records.ts';

/** Stores `rounds` batches that each ran all of `flows`, and returns them, the oldest first. */
export function seedRuns(engine, projectId, flows, rounds, statusOf) {
  return engine.store.transaction(() =>
    Array.from({ length: rounds }, (_, round) => {
      const runs = flows.map((flow) =>
        aRun({ flowId: flow.id, key: flow.key, name: flow.name, status: statusOf(flow, round) }),
      );
      const batch = batchWith(projectId, runs);
      engine.store.runs.record({ kind: 'batch', batch });
      return batch;
    }),
  );
}
