import * as z from 'zod/mini';
import { listLibraryHooks } from '../../app/hook-library.ts';
import { testHook, type HookTestResult } from '../../app/hook-test.ts';
import { createHook, deleteHook, hookInput, hookPatch, hookPlace, hookUses, updateHook } from '../../app/hooks.ts';
import { id } from '../../app/inputs.ts';
import { variablesAddedBy } from '../../app/own-variables.ts';
import { availableConfinement } from '../../hooks/sandbox/confinement.ts';
import { reporting } from '../streams.ts';
import { byId, edit, inProject, procedure, router } from '../trpc.ts';

export const hooksRouter = router({
  create: inProject
    .input(hookInput)
    .input(z.object({ place: z.optional(hookPlace) }))
    .mutation(({ ctx, input }) => createHook(ctx.engine, input.projectId, input, input.place).id),
  update: byId
    .input(edit(hookPatch))
    .mutation(({ ctx, input }) => updateHook(ctx.engine, input.id, input.patch, input)),
  remove: byId.mutation(({ ctx, input }) => deleteHook(ctx.engine, input.id)),
  uses: byId.query(({ ctx, input }) => hookUses(ctx.engine, input.id)),
  library: procedure.query(() => listLibraryHooks()),
  sandboxed: procedure.query(async () => (await availableConfinement()) !== 'none'),
  /** Unsubscribing stops the hook. */
  test: inProject
    .input(z.object({ hook: id, environment: z.optional(id), variablesOf: z.optional(id) }))
    .subscription(({ ctx: { engine }, input, signal }) => {
      const variables = variablesAddedBy(engine, input.projectId, input.variablesOf);
      return reporting<string, HookTestResult>((onOutput) =>
        testHook(engine, { ...input, variables, onOutput, signal }),
      );
    }),
});
