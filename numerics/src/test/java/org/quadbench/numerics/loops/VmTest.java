package org.quadbench.numerics.loops;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class VmTest {
  @Test
  void anOptionThatThisJvmLacksTakesItsDefault() {
    assertEquals("0", Vm.option("NoSuchOption", "0"));
  }
}
