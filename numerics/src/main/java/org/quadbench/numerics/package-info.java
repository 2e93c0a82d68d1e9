/**
 * Numbers at any precision, random variates and decimal text.
 *
 * <p>A formula is written once on {@link org.quadbench.numerics.Reals}, with constants from {@link
 * org.quadbench.numerics.Precision}, and then runs in doubles, in double-doubles and in arbitrary
 * precision. Every result has the same bits on every JDK and processor.
 */
package org.quadbench.numerics;
