package org.quadbench.acceptance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class BuiltInContractTest {
  @TestFactory
  Stream<DynamicTest> everyBuiltInPluginKeepsTheContract() {
    return BuiltIn.CONTRACT.checks().stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), check::run));
  }
}
