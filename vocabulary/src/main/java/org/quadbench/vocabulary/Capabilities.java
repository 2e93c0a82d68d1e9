package org.quadbench.vocabulary;

import org.quadbench.spi.Capability;
import org.quadbench.spi.theory.Companion;

/** What a kernel may offer to particular samplers and estimators. */
public final class Capabilities {
  public static final Capability<MatrixModel> MATRIX_MODEL =
      new Capability<>(MatrixModel.class, "a matrix model of its DPP");
  public static final Capability<Companion> COMPANION =
      new Capability<>(Companion.class, "quick companion draws for its DPP");
  public static final Capability<GaussRule> GAUSS_RULE =
      new Capability<>(GaussRule.class, "a basis of orthogonal polynomials");
  public static final Capability<KernelFactors> FACTORS =
      new Capability<>(KernelFactors.class, "a factor for each axis");
  public static final Capability<EqualWeightMeans> EQUAL_WEIGHT_MEANS =
      new Capability<>(EqualWeightMeans.class, "exact means for equal weights");
  public static final Capability<PairMeans> PAIR_MEANS =
      new Capability<>(PairMeans.class, "means over pairs of nodes on one axis");

  private Capabilities() {}
}
