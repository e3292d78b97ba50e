import * as z from 'zod/mini';
import { id, steps, variableKey } from '../../app/inputs.ts';
import {
  flowFromStretch,
  pictureOfMoment,
  reportFromStretch,
  stretchInput,
  timeline,
} from '../../app/live/exploration.ts';
import { saveValueAt } from '../../app/live/inspect.ts';
import { recordHook, recordStep, startRecording, stopRecording, typeVariable } from '../../app/live/recording.ts';
import { runSetup } from '../../app/live/setup.ts';
import { byId, inProject, procedure, router } from '../trpc.ts';
import { point } from './mirror.ts';

const flowId = z.optional(id);
const stretch = procedure.input(stretchInput);

export const recorderRouter = router({
  start: procedure.input(z.object({ flowId })).mutation(({ ctx, input }) => startRecording(ctx.engine, input.flowId)),
  stop: procedure.mutation(({ ctx }) => stopRecording(ctx.engine)),
  addStep: procedure.input(z.object({ text: steps })).mutation(({ ctx, input }) => recordStep(ctx.engine, input.text)),
  addHook: procedure.input(z.object({ slug: id })).mutation(({ ctx, input }) => recordHook(ctx.engine, input.slug)),
  runSetup: byId.mutation(({ ctx, input }) => runSetup(ctx.engine, input.id)),
  typeVariable: procedure
    .input(z.object({ key: variableKey }))
    .mutation(({ ctx, input }) => typeVariable(ctx.engine, input.key)),
  saveValue: procedure
    .input(z.object({ point, name: variableKey, flowId }))
    .mutation(({ ctx, input }) => saveValueAt(ctx.engine, input.point, input.name, input.flowId)),

  timeline: inProject.mutation(({ ctx, input }) => timeline(ctx.engine, input.projectId)),
  picture: inProject
    .input(z.object({ id }))
    .query(({ ctx, input }) => pictureOfMoment(ctx.engine, input.projectId, input.id)),
  makeFlow: stretch.mutation(({ ctx, input }) => flowFromStretch(ctx.engine, input).id),
  makeReport: stretch.mutation(({ ctx, input }) => reportFromStretch(ctx.engine, input)),
});
