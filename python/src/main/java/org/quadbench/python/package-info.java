/**
 * Plugins that run in a process of their own: Python scripts, and any executable that speaks the
 * protocol of docs/protocol.md. The Python side is among this package's resources.
 */
package org.quadbench.python;
