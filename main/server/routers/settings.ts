import { apiKeyInput, createApiKey, deleteApiKey, listApiKeys } from '../../app/api-keys.ts';
import { preferencesOf, preferencesPatch, updatePreferences } from '../../app/preferences.ts';
import { artifactCapInput, artifactUsage, setArtifactCap } from '../../app/storage.ts';
import { byId, procedure, router } from '../trpc.ts';

export const settingsRouter = router({
  preferences: procedure.query(({ ctx }) => preferencesOf(ctx.engine)),
  setPreferences: procedure.input(preferencesPatch).mutation(({ ctx, input }) => updatePreferences(ctx.engine, input)),
  apiKeys: procedure.query(({ ctx }) => listApiKeys(ctx.engine)),
  createApiKey: procedure.input(apiKeyInput).mutation(({ ctx, input }) => createApiKey(ctx.engine, input)),
  removeApiKey: byId.mutation(({ ctx, input }) => deleteApiKey(ctx.engine, input.id)),
  storage: procedure.query(({ ctx }) => ({ ...artifactUsage(ctx.engine), home: ctx.engine.home })),
  storageNotice: procedure.query(({ ctx }) => ctx.engine.store.notice ?? null),
  setStorageCap: procedure.input(artifactCapInput).mutation(({ ctx, input }) => setArtifactCap(ctx.engine, input)),
});
