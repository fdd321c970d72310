package dev.sparklint.frontend.python;

import dev.sparklint.ir.Modules;
import dev.sparklint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the lowering of one file gathers besides its code. */
final class Unit {
  final Modules.Module module;
  final SourceFile file;
  final List<Modules.Import> imports = new ArrayList<>();
  final List<Modules.Function> functions = new ArrayList<>();
  final Set<String> reassigned = new HashSet<>();

  /** Of every import, also inside functions. */
  final Set<String> importedPaths = new HashSet<>();

  /** Whether it asks if it is the script. */
  boolean guarded;

  /** Whether its top level does more than define things. */
  boolean runs;

  Unit(Modules.Module module, SourceFile file) {
    this.module = module;
    this.file = file;
  }
}
