import type { ProgramSource } from '../glsl/source.js';
import type { Device } from './device.js';
import { type CapturedOutputs, Program } from './program.js';

/** Unused programs kept, so that undoing an edit or putting a tag back does not compile again. */
const MOST_SPARES = 16;

/** One program for each distinct source, counted by reference. */
export class ProgramCache {
  private readonly programs = new Map<string, Program>();
  private readonly spares = new Set<Program>();

  constructor(private readonly device: Device) {}

  acquire(source: ProgramSource, captured?: CapturedOutputs): Program {
    const key = [
      source.vertex.text,
      source.fragment.text,
      captured?.names,
      captured?.interleaved,
    ].join('\0');
    let program = this.programs.get(key);
    if (!program) {
      // Must be on before the compile starts.
      this.device.extension('KHR_parallel_shader_compile');
      this.programs.set(key, (program = new Program(this.device, key, source, captured)));
    }
    program.users++;
    this.spares.delete(program);
    return program;
  }

  release(program: Program): void {
    if (--program.users === 0) this.spares.add(program);
  }

  /** Deletes the oldest unused programs. */
  drain(keep = 0): void {
    if (this.spares.size <= keep) return;
    for (const program of [...this.spares].slice(0, this.spares.size - keep)) {
      this.spares.delete(program);
      this.programs.delete(program.key);
      program.delete();
    }
  }

  trim(): void {
    this.drain(MOST_SPARES);
  }

  /** @internal */
  forgetUniforms(): void {
    for (const { reflection } of this.programs.values())
      reflection?.uniforms.forEach((uniform) => uniform.forget());
  }
}
