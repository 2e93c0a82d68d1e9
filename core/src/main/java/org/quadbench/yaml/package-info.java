/** YAML with line numbers, and mistakes that name their place. */
package org.quadbench.yaml;
