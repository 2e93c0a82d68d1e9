package org.quadbench.numerics;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What the JVM does quickly. Each choice between two ways leaves the bits as they are. */
final class Vm {
  /** Without the instruction, Math.fma goes through BigDecimal. */
  static final boolean FMA = Boolean.parseBoolean(option("UseFMA"));

  /** Whether a loop of eight products is vectorised, which takes the launcher's limit. */
  static final boolean LONG_LOOPS = Integer.parseInt(option("LoopUnrollLimit")) >= 200;

  private Vm() {}

  private static String option(String name) {
    return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .getVMOption(name)
        .getValue();
  }
}
