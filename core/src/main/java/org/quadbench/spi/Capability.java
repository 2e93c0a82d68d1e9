package org.quadbench.spi;

/** Something that a kernel may offer. Plugins may declare capabilities of their own. */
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
}
