/** The checks that a plugin runs on itself; start at {@link org.quadbench.testkit.Contract}. */
package org.quadbench.testkit;
