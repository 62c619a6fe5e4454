// What the build tells the loader about Python's files.

interface RuntimeFile {
  path: string;
  size: number;
}

type RuntimeName = "wasm" | "glue" | "stdlib" | "code";

interface RuntimeData {
  files: Record<RuntimeName, RuntimeFile>;
  lock: string;
  pyscript: string;
}
