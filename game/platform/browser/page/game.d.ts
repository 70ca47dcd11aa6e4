// What the page and the C++ say to each other. Places are in CSS pixels from the stage's top left.

type Box = [x: number, y: number, width: number, height: number];
type Bytes = Uint8Array<ArrayBuffer>;
/** The program's own memory, good until the call is answered. Most interfaces need a copy of it. */
type LentBytes = Uint8Array<SharedArrayBuffer>;

/** See widgets/control.hpp. */
interface Control {
  role:
    | "text" | "button" | "link" | "tab" | "row" | "toggle" | "option" | "slider" | "field"
    | "progress" | "chart" | "move" | "speech";
  label: string;
  detail: string;
  value: null | boolean | number | string;
  enabled: boolean;
  rect: Box;
  /** What is in sight of the scrolling area that holds it. */
  view: Box;
  range?: { low: number; high: number; step: number };
}

interface Board {
  label: string;
  rect: Box;
  /** As shown, from the top left. */
  squares: { name: string; label: string; selected: boolean; target: boolean }[];
  /** The choices on show, each on a square. */
  promotion: { name: string; label: string }[];
}

interface GameScreen {
  language: string;
  background: string;
  canGoBack: boolean;
  announcement: string;
  board: Board | null;
  controls: Control[];
}

type Message =
  | { kind: "size"; width: number; height: number; ratio: number }
  | { kind: "mouse"; phase: string; x: number; y: number; button: number }
  | { kind: "finger"; phase: string; x: number; y: number; id: number }
  | { kind: "wheel"; steps: number }
  | { kind: "key"; down: boolean; key: string; code: string; ctrl: boolean; shift: boolean; alt: boolean }
  | { kind: "text" | "paste" | "clipboard" | "drop"; text: string }
  | { kind: "chosen" | "drop" | "square"; name: string }
  | { kind: "fragile" | "hidden" | "shown" | "back" }
  | { kind: "control"; action: ControlAction; index: number; label: string; text?: string }
  | { kind: "control"; action: "blur" };

type ControlAction = "focus" | "press" | "less" | "more" | "write";

/** Hands a message to the game's thread, and never waits. */
type Tell = (message: Message, bytes?: Bytes) => void;
