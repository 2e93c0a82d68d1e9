package org.quadbench.plan;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.report.Report;
import org.quadbench.spi.BadInput;
import org.quadbench.spi.Basis;
import org.quadbench.spi.Capability;
import org.quadbench.spi.Choice;
import org.quadbench.spi.Estimator;
import org.quadbench.spi.Factory;
import org.quadbench.spi.Kernel;
import org.quadbench.spi.Limits;
import org.quadbench.spi.Metric;
import org.quadbench.spi.NotApplicable;
import org.quadbench.spi.Sampler;
import org.quadbench.spi.Target;
import org.quadbench.suite.Suite;
import org.quadbench.trial.Assuming;
import org.quadbench.yaml.Mistakes;

/** Crosses one suite's kernels, methods, targets and metrics, asking each plugin what it can do. */
final class Crossing {
  /** The kernel that scores, and the one that the sampler and the estimator use, often the same. */
  private record Setting(
      Suite.Method method, Series.Made<Kernel> kernel, Series.Made<Kernel> used, Skips skips) {
    boolean assumes() {
      return !used.equals(kernel);
    }

    void skip(String what, String target, int n, String reason) {
      skips.add(what, kernel.choice().text(), target, n, reason);
    }
  }

  private final Suite suite;
  private final OptionalInt override;
  private final Catalogue catalogue;
  private final Mistakes mistakes;
  private final Labels labels;
  private final Map<String, Kernel> assumed = new LinkedHashMap<>();
  private final Map<String, Sampler> samplers = new LinkedHashMap<>();
  private final Map<String, Estimator> estimators = new LinkedHashMap<>();
  private final Map<String, Metric> metrics = new LinkedHashMap<>();
  private final Map<String, Series> series = new LinkedHashMap<>();
  private final Interner<SortedMap<Integer, Integer>> schedules = Interners.newStrongInterner();
  private final Skips skips = new Skips();
  private int added;

  Crossing(Suite suite, OptionalInt repetitions, Catalogue catalogue, Mistakes mistakes) {
    this.suite = suite;
    this.override = repetitions;
    this.catalogue = catalogue;
    this.mistakes = mistakes;
    labels = new Labels(suite.methods());
    suite.methods().forEach(this::cross);
  }

  /** By kernel, then in the order of the methods. */
  List<Series> series() {
    Map<String, List<Series>> byKernel = new LinkedHashMap<>();
    suite.kernels().forEach(kernel -> byKernel.put(kernel.choice().text(), new ArrayList<>()));
    for (Series one : series.values()) {
      Objects.requireNonNull(byKernel.get(one.kernel().choice().text())).add(one);
    }
    return byKernel.values().stream().flatMap(List::stream).toList();
  }

  List<Report.Skip> skips() {
    return Stream.concat(suite.skips().stream(), skips.list().stream()).toList();
  }

  private void cross(Suite.Method method) {
    long mistakesBefore = mistakes.count();
    int addedBefore = added;
    Skips own = new Skips();
    for (Suite.Use<Kernel> kernel : suite.kernels()) {
      Series.Made<Kernel> scoring = new Series.Made<>(kernel.choice(), kernel.made());
      for (Setting setting : settings(new Setting(method, scoring, scoring, own))) {
        for (Suite.Use<Factory<Sampler>> use : method.samplers()) {
          on(setting, setting.used(), use, samplers)
              .ifPresent(sampler -> cross(setting, use, sampler));
        }
      }
    }
    if (added == addedBefore && method.sound() && mistakes.count() == mistakesBefore) {
      mistakes.add(
          method.at(),
          "method",
          Stream.concat(suite.skips().stream(), own.list().stream())
              .map(skip -> skip.what() + ": " + skip.reason())
              .collect(Collectors.joining("; ", "nothing of it can run: ", "")));
    }
    skips.addAll(own);
  }

  /** One for each kernel that the method assumes, or else the plain one. */
  private List<Setting> settings(Setting plain) {
    if (plain.method().assumes().isEmpty()) {
      return List.of(plain);
    }
    List<Setting> settings = new ArrayList<>();
    for (Suite.Unmade kernel : plain.method().assumes()) {
      Choice<Kernel> choice = kernel.choice().under(plain.kernel().plugin().measure());
      call(
              new Suite.Use<>(choice, plain.kernel().plugin(), kernel.at()),
              () ->
                  assumed.computeIfAbsent(
                      plain.kernel().choice().key() + "\n" + choice.key(),
                      id -> Pairing.make(choice)),
              reason -> plain.skip("assuming " + choice.text(), "", 0, reason))
          .map(
              made ->
                  new Setting(
                      plain.method(),
                      plain.kernel(),
                      new Series.Made<>(choice, made),
                      plain.skips()))
          .ifPresent(settings::add);
    }
    return settings;
  }

  private Optional<Series.Made<Estimator>> estimator(
      Setting setting, Suite.Use<Factory<Estimator>> use) {
    return on(setting, setting.used(), use, estimators)
        .map(
            made ->
                setting.assumes()
                    ? new Series.Made<>(
                        use.choice().in(setting.used().choice()),
                        new Assuming(setting.used().plugin(), made.plugin()))
                    : made);
  }

  private void cross(Setting setting, Suite.Use<?> samplerUse, Series.Made<Sampler> sampler) {
    SortedMap<Integer, Integer> sizes =
        call(
                samplerUse,
                () -> schedule(setting, sampler),
                reason -> setting.skip(sampler.choice().text(), "", 0, reason))
            .orElseGet(TreeMap::new);
    sizes
        .keySet()
        .removeIf(
            n ->
                !passes(
                    samplerUse,
                    () -> sampler.plugin().check(n),
                    reason -> setting.skip(sampler.choice().text(), "", n, reason)));
    for (Suite.Use<Factory<Estimator>> use : setting.method().estimators()) {
      Optional<Series.Made<Estimator>> estimator = estimator(setting, use);
      if (estimator.isEmpty()) {
        continue;
      }
      String what = labels.of(sampler.choice(), estimator.get().choice());
      for (Target target : targets(setting)) {
        SortedMap<Integer, Integer> served = new TreeMap<>(sizes);
        served
            .keySet()
            .removeIf(
                n ->
                    !passes(
                        use,
                        () -> estimator.get().plugin().check(sampler.plugin(), target, n),
                        reason -> setting.skip(what, target.text(), n, reason)));
        for (Series.Made<Metric> metric : metrics(setting, target)) {
          add(
              new Series(
                  setting.kernel(),
                  sampler,
                  estimator.get(),
                  target,
                  metric,
                  setting.method().label().orElse(what),
                  served));
        }
      }
    }
  }

  /** The repetitions at each size that is asked of a sampler. */
  private SortedMap<Integer, Integer> schedule(Setting setting, Series.Made<Sampler> sampler) {
    Suite.Method method = setting.method();
    SortedMap<Integer, Integer> schedule = new TreeMap<>();
    sampler.plugin().sets().forEach(set -> schedule.merge(set.size(), 1, Integer::sum));
    if (schedule.isEmpty()) {
      List<Integer> sizes = method.sizes().orElse(suite.sizes());
      if (sizes.isEmpty() && method.sound()) {
        mistakes.add(
            method.at(), "method", "needs the key 'sizes', here or at the top of the suite");
      }
      int repetitions =
          sampler.plugin().random()
              ? override.orElse(method.repetitions().orElse(suite.repetitions()))
              : 1;
      sizes.forEach(n -> schedule.put(n, repetitions));
      return schedule;
    }
    if (schedule.firstKey() < 1 || schedule.lastKey() > Limits.SIZE) {
      throw new BadInput("every set must have from 1 to " + Limits.SIZE + " nodes");
    }
    // The suite's sizes and repetitions are for samplers that draw; only the method's own select.
    method
        .sizes()
        .ifPresent(
            sizes -> {
              sizes.stream()
                  .filter(n -> !schedule.containsKey(n))
                  .forEach(
                      n ->
                          setting.skip(
                              sampler.choice().text(),
                              "",
                              n,
                              sampler.choice().name() + " has no set of that size"));
              schedule.keySet().retainAll(new TreeSet<>(sizes));
            });
    method.repetitions().ifPresent(most -> schedule.replaceAll((n, sets) -> Math.min(sets, most)));
    return schedule;
  }

  private List<Target> targets(Setting setting) {
    List<Target> targets = new ArrayList<>();
    for (Target target : suite.targets()) {
      Optional<Basis> basis = setting.kernel().plugin().find(Capability.BASIS);
      if (!target.isOne() && basis.isEmpty()) {
        setting.skip(
            "every method",
            target.text(),
            0,
            "the target needs a kernel with " + Capability.BASIS.description());
      } else if (!target.isOne() && !basis.equals(setting.used().plugin().find(Capability.BASIS))) {
        setting.skip(
            "assuming " + setting.used().choice().text(),
            target.text(),
            0,
            "the target needs both kernels to have one basis");
      } else {
        targets.add(target);
      }
    }
    return targets;
  }

  private List<Series.Made<Metric>> metrics(Setting setting, Target target) {
    List<Series.Made<Metric>> serving = new ArrayList<>();
    for (Suite.Use<Factory<Metric>> use : suite.metrics()) {
      on(setting, setting.kernel(), use, metrics)
          .filter(
              metric ->
                  passes(
                      use,
                      () -> metric.plugin().check(target),
                      reason -> setting.skip(use.choice().text(), target.text(), 0, reason)))
          .ifPresent(serving::add);
    }
    return serving;
  }

  /** Entries that differ only in sizes and repetitions are one series. */
  private void add(Series one) {
    if (one.repetitions().isEmpty()) {
      return;
    }
    added++;
    String id = one.key() + "\n" + one.name();
    SortedMap<Integer, Integer> repetitions = new TreeMap<>(one.repetitions());
    Optional.ofNullable(series.get(id))
        .ifPresent(
            earlier ->
                earlier
                    .repetitions()
                    .forEach((n, count) -> repetitions.merge(n, count, Math::max)));
    series.put(
        id,
        new Series(
            one.kernel(),
            one.sampler(),
            one.estimator(),
            one.target(),
            one.metric(),
            one.label(),
            schedules.intern(ImmutableSortedMap.copyOfSorted(repetitions))));
  }

  private <T> Optional<Series.Made<T>> on(
      Setting setting, Series.Made<Kernel> kernel, Suite.Use<Factory<T>> use, Map<String, T> made) {
    String id =
        setting.kernel().choice().key() + "\n" + kernel.choice().key() + "\n" + use.choice().key();
    return call(
            use,
            () -> made.computeIfAbsent(id, unused -> use.made().on(kernel.plugin())),
            reason -> setting.skip(use.choice().text(), "", 0, reason))
        .map(plugin -> new Series.Made<>(use.choice(), plugin));
  }

  private boolean passes(Suite.Use<?> use, Runnable check, Consumer<String> skip) {
    Supplier<Boolean> code =
        () -> {
          check.run();
          return true;
        };
    return call(use, code, skip).isPresent();
  }

  /** Runs a plugin's code: what does not apply is a skip, and any other failure is a mistake. */
  private <T> Optional<T> call(Suite.Use<?> use, Supplier<T> code, Consumer<String> skip) {
    Choice<?> choice = use.choice();
    try {
      return mistakes.attempt(
          use.at(), choice.name(), () -> catalogue.guarded(choice.definition(), code));
    } catch (NotApplicable e) {
      skip.accept(choice.name() + " " + e.getMessage());
      return Optional.empty();
    }
  }
}
