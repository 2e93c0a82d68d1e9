package org.quadbench.spi;

import org.quadbench.spi.structure.KernelFactors;
import org.quadbench.spi.theory.Companion;
import org.quadbench.spi.theory.PairMeans;

/** Something that a kernel may offer. A plugin may declare capabilities of its own. */
public record Capability<T>(Class<T> type, String description) {
  public static final Capability<KernelValues> VALUES =
      new Capability<>(KernelValues.class, "kernel values");
  public static final Capability<Embedding> EMBEDDING =
      new Capability<>(Embedding.class, "the embedding of the measure");
  public static final Capability<Basis> BASIS =
      new Capability<>(Basis.class, "an orthonormal basis");
  public static final Capability<Spectrum> SPECTRUM =
      new Capability<>(Spectrum.class, "eigenvalues");
  public static final Capability<BasisDraws> BASIS_DRAWS =
      new Capability<>(BasisDraws.class, "draws from its squared basis functions (BASIS_DRAWS)");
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
}
