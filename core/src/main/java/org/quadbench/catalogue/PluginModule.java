package org.quadbench.catalogue;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.util.Modules;
import java.nio.file.Path;
import java.util.List;
import org.quadbench.spi.Arguments;
import org.quadbench.spi.Kind;
import org.quadbench.spi.ReportFormat;

/** Binds what every jar offers, from which Guice makes the {@link Catalogue} and the formats. */
public final class PluginModule extends AbstractModule {
  private final List<Offer> offers;

  private PluginModule(List<Offer> offers) {
    this.offers = offers;
  }

  /** An injector for the built-in plugins and those in these jars or folders of jars. */
  public static Injector injector(List<Path> plugins, com.google.inject.Module... overrides) {
    // Guice's code generator calls sun.misc.Unsafe, for which Java 25 prints a warning.
    System.getProperties().putIfAbsent("guice_bytecode_gen_option", "DISABLED");
    PluginModule module = new PluginModule(Discovery.offers(plugins));
    return Guice.createInjector(
        overrides.length == 0 ? module : Modules.override(module).with(overrides));
  }

  @Override
  protected void configure() {
    Multibinder<Offer> binder = Multibinder.newSetBinder(binder(), Offer.class);
    offers.forEach(offer -> binder.addBinding().toInstance(offer));
  }

  @Provides
  static List<ReportFormat> formats(Catalogue catalogue) {
    return catalogue.definitions(Kind.FORMAT).stream()
        .map(format -> format.maker().apply(Arguments.NONE))
        .toList();
  }
}
