import { toast } from 'sonner';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { formatBytes } from '../../main/domain/format.ts';
import type { Report } from '../../main/server/streams.ts';

export interface ShownProgress {
  activity: string;
  detail?: string;
  /** From 0 to 1. */
  share: number;
}

export type JobState = UseBoundStore<StoreApi<{ running?: ShownProgress; cancel?(): void; failure?: string }>>;

export type Subscribe<Progress, Result> = (observer: {
  onData(report: Report<Progress, Result>): void;
  onError(error: { message: string }): void;
}) => { unsubscribe(): void };

interface Job<Progress, Result> {
  useStatus: JobState;
  start(subscribe: Subscribe<Progress, Result>, doneWords: (result: Result) => string): void;
}

export function bytesProgress(
  activity: string,
  { doneBytes, totalBytes }: { doneBytes: number; totalBytes: number },
): ShownProgress {
  const detail = totalBytes > 0 ? `${formatBytes(doneBytes)} of ${formatBytes(totalBytes)}` : undefined;
  return { activity, detail, share: doneBytes / totalBytes };
}

/** Long work that reports its progress and can be cancelled. It goes on while other screens are open. */
export function createJob<Progress, Result>(
  show: (progress: Progress) => ShownProgress,
  onEnd: () => unknown,
): Job<Progress, Result> {
  const state: JobState = create(() => ({}));
  const end = (failure?: string): void => {
    state.setState({ failure }, true);
    onEnd();
  };
  return {
    useStatus: state,
    start(subscribe, doneWords) {
      const subscription = subscribe({
        onData(report) {
          if ('progress' in report) return state.setState({ running: show(report.progress) });
          toast(doneWords(report.result));
          end();
        },
        onError: ({ message }) => end(message),
      });
      const cancel = (): void => {
        subscription.unsubscribe();
        end();
      };
      state.setState({ running: { activity: 'Starting', share: 0 }, cancel }, true);
    },
  };
}
