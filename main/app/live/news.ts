import type { DeviceInfo } from '../../domain/device.ts';
import type { Failure, FlowRun } from '../../domain/run.ts';
import type { Screen } from '../../domain/screen.ts';

export interface PauseView {
  /** Differs for each pause. */
  id: string;
  flowId: string;
  line: number;
  text: string;
  /** Present where it paused after the step, which did not pass. */
  failure?: Failure;
}

export interface MirrorView {
  /** In `hand` and `paused`, the app takes a person's input. */
  phase: 'closed' | 'opening' | 'hand' | 'running' | 'paused';
  /** Why it has closed, where that was not asked for. */
  fault?: string;
  seat?: { projectId: string; appId: string; appName: string; environment: string | null; device: DeviceInfo };
  /** The name of the flow that runs or is paused. */
  flowName?: string;
  isPausing?: boolean;
  pause?: PauseView;
}

export interface RecordingView {
  id: string;
  /** These never change, and more are only added. */
  lines: { text: string; advice?: string }[];
  /** The step that is still being made. */
  pending?: string;
  /** Checks that the last action has made true. */
  offers: string[];
  /** The names of the variables that can be typed. */
  variables: string[];
}

/** All that a window is told about the mirror. Every text in it is masked. */
export interface MirrorNews {
  view: MirrorView;
  screen: Screen | null;
  recording: RecordingView | null;
  /** Steps that are being tried from the editor, or were last. */
  trial: FlowRun | null;
}

/** The latest of each kind of news, and those who follow it. */
export class NewsBoard {
  readonly #latest: MirrorNews = { view: { phase: 'closed' }, screen: null, recording: null, trial: null };
  readonly #sent = new Map<string, string>();
  readonly #followers = new Set<(news: Partial<MirrorNews>, kind: string) => void>();

  get isFollowed(): boolean {
    return this.#followers.size > 0;
  }

  post<Kind extends keyof MirrorNews>(kind: Kind, value: MirrorNews[Kind]): void {
    const written = JSON.stringify(value);
    if (this.#sent.get(kind) === written) return;
    this.#sent.set(kind, written);
    this.#latest[kind] = value;
    for (const tell of this.#followers) tell({ [kind]: value }, kind);
  }

  /** Tells all that is known, and then each change. Returns the function that stops it. */
  follow(tell: (news: Partial<MirrorNews>, kind: string) => void): () => void {
    this.#followers.add(tell);
    tell({ ...this.#latest }, 'all');
    return () => void this.#followers.delete(tell);
  }
}
