// What inarow/site/lab.py tells the lab's script.

/** A name that may follow `board.`, for the editor to offer. */
type Member = { label: string; detail: string; info: string };

interface LabData {
  /** The path of the editor's script. */
  editor: string;
  /** `app.lab.library.Library`. */
  library: object;
  /** The most characters that a bot may have. */
  longest: number;
  members: Member[];
}
