import { randomUUID } from 'node:crypto';
import type { Screen } from '../../domain/screen.ts';
import { checksFromChange } from '../../recorder/offers.ts';
import { Recorder } from '../../recorder/recorder.ts';
import type { Line, Vocabulary } from '../../recorder/wording.ts';
import type { Engine } from '../engine.ts';
import type { FrameBox } from './frames.ts';
import { Hand } from './hand.ts';
import { Journal } from './journal.ts';
import type { NewsBoard } from './news.ts';
import { maskedScreen, type Seat } from './seat.ts';
import { saveSecrets } from './secrets.ts';
import { type Definitions, readDefinitions, vocabularyOf } from './vocabulary.ts';

const keysOf = ({ variables }: Vocabulary): string[] => variables.map(({ key }) => key).sort();

/** Writes down what is done by hand, into the journal and into the recording if there is one. */
export class Scribe {
  readonly journal = new Journal();
  readonly #engine: Engine;
  readonly #news: NewsBoard;
  readonly #frames: FrameBox;
  #definitions = new WeakMap<Seat, Definitions>();

  constructor(engine: Engine, news: NewsBoard, frames: FrameBox) {
    this.#engine = engine;
    this.#news = news;
    this.#frames = frames;
    engine.events.on('change', () => (this.#definitions = new WeakMap()));
  }

  vocabulary(seat: Seat, flowId = this.journal.recording?.flowId): Vocabulary {
    const definitions = this.#definitions.get(seat) ?? readDefinitions(this.#engine, seat);
    this.#definitions.set(seat, definitions);
    const typed = this.journal.secretsOf(seat.projectId);
    for (const { value } of typed) seat.masker.add(value);
    return vocabularyOf(seat, definitions, flowId, typed);
  }

  handFor(seat: Seat, onLost: (error: unknown) => void): Hand {
    const recorder = new Recorder(
      () => this.vocabulary(seat),
      (line) => this.write(line, seat),
    );
    return new Hand(seat.device, recorder, {
      onLost,
      onEvent: (event) => this.journal.noteEvent(event, seat),
      onGesture: (screen) => {
        this.noteScreen(screen);
        if (seat.pause) seat.pause.wasTouched = true;
      },
      onScreen: (screen, change) => {
        const vocabulary = this.vocabulary(seat);
        const { recording } = this.journal;
        this.#news.post('screen', maskedScreen(screen, seat.masker));
        if (!recording) return;
        recording.variables = keysOf(vocabulary);
        recording.pending = recorder.pending(screen);
        const offers = change && screen.settled && checksFromChange(change.before, screen, change.events, vocabulary);
        recording.offers = offers ? offers.filter((offer) => !recording.lines.some(({ text }) => text === offer)) : [];
        this.#announce();
      },
    });
  }

  noteScreen(screen: Screen): void {
    this.journal.noteScreen(screen, this.#frames.newest);
  }

  write(line: Line, seat: Seat): void {
    const { journal } = this;
    if (line.secret) seat.masker.add(line.secret.value);
    journal.write(line, seat);
    if (!journal.recording) return;
    journal.recording.pending = undefined;
    journal.recording.offers = journal.recording.offers.filter((offer) => offer !== line.text);
    this.#announce();
    saveSecrets(this.#engine, seat, line.text, journal.secretsOf(seat.projectId));
  }

  startRecording(flowId: string | undefined, seat: Seat): string {
    const id = randomUUID();
    this.journal.recording = { id, flowId, lines: [], offers: [], variables: keysOf(this.vocabulary(seat, flowId)) };
    this.#announce();
    return id;
  }

  /** Returns the recording's steps. */
  stopRecording(): string[] {
    const lines = this.journal.recording?.lines ?? [];
    this.journal.recording = undefined;
    this.#announce();
    return lines.map(({ text }) => text);
  }

  #announce(): void {
    this.#news.post('recording', structuredClone(this.journal.recording) ?? null);
  }
}
