package org.quadbench.numerics.loops;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What the JVM does quickly. Each choice between two ways leaves the bits as they are. */
final class Vm {
  /** Without the instruction, Math.fma goes through BigDecimal. */
  static final boolean FMA = Boolean.parseBoolean(option("UseFMA", "false"));

  /** Whether the optimising compiler runs, and has vector instructions with fused multiply-add. */
  static final boolean VECTORS =
      FMA
          && Integer.parseInt(option("MaxVectorSize", "0")) >= 16
          && option("TieredStopAtLevel", "0").equals("4")
          && option("UseCompiler", "false").equals("true");

  private Vm() {}

  /** A JVM without HotSpot's optimising compiler lacks the option, or the whole interface. */
  static String option(String name, String otherwise) {
    try {
      HotSpotDiagnosticMXBean hotSpot =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return hotSpot == null ? otherwise : hotSpot.getVMOption(name).getValue();
    } catch (IllegalArgumentException | LinkageError absent) {
      return otherwise;
    }
  }
}
