package org.quadbench.numerics.loops;

import java.util.List;

/** The Vector API, which is a module that Java does not load by itself. */
public final class Simd {
  private static final String MODULE = "jdk.incubator.vector";

  private Simd() {}

  /**
   * Changes to the vector loops now, as a benchmark or a test of them wants; a run does so by
   * itself. Says whether this JVM has them all.
   */
  public static boolean await() {
    List<Twin<?>> twins = List.of(Reductions.TWIN, Tiles.TWIN, Butterflies.TWIN);
    twins.forEach(Twin::start);
    return twins.stream().allMatch(Twin::await);
  }

  /**
   * With {@code --add-modules}, Java prints a warning at every start. Loading the module here
   * prints none, and needs {@code --add-exports java.base/jdk.internal.module=ALL-UNNAMED}.
   */
  static synchronized boolean available() {
    if (!Vm.VECTORS) {
      return false;
    }
    if (ModuleLayer.boot().findModule(MODULE).isPresent()) {
      return true;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, MODULE);
      return true;
    } catch (ReflectiveOperationException notExportedOrAbsent) {
      return false;
    }
  }
}
