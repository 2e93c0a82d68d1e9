package org.quadbench.acceptance;

/**
 * One plugin's digest.
 *
 * @param setting a hash of the examples and kernels that it ran with, their revisions and the
 *     arithmetic's included
 * @param numbers a hash of what it gave
 */
record Golden(int revision, String setting, String numbers) {

  /** Whether stored trials would be reused, although the plugin no longer gives them. */
  boolean silentlyReplaces(Golden old) {
    return setting.equals(old.setting) && !numbers.equals(old.numbers);
  }
}
