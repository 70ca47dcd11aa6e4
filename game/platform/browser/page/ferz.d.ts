// The compiler's output, which tools/web/pack.py puts beside these files.

export default function createFerz(options: {
  page: object;
  arguments: string[];
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
  onAbort(cause: unknown): void;
}): Promise<unknown>;
