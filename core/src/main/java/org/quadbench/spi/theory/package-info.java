/** What is proved about a method, which gives the exact means that runs are checked against. */
package org.quadbench.spi.theory;
