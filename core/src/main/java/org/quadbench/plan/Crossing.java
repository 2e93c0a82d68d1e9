package org.quadbench.plan;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quadbench.catalogue.Catalogue;
import org.quadbench.catalogue.Pairing;
import org.quadbench.plan.Series.Made;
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
import org.quadbench.spi.Value;
import org.quadbench.suite.Suite;
import org.quadbench.suite.Suite.Use;
import org.quadbench.trial.Assuming;
import org.quadbench.yaml.Mistakes;

/** Crosses one suite's kernels, methods, targets and metrics, asking each plugin what it can do. */
final class Crossing {
  /** A method on the kernel that scores and the one that it uses, with the lists for its skips. */
  private record Setting(
      Suite.Method method, Made<Kernel> kernel, Made<Kernel> used, List<Skips> lists) {
    /** An estimator that was made on the kernel in use, as one for the kernel that scores. */
    Made<Estimator> scored(Made<Estimator> made) {
      return used.equals(kernel)
          ? made
          : new Made<>(made.choice().in(used.choice()), new Assuming(used.plugin(), made.plugin()));
    }

    /** Whether both kernels have the target. If not, that is recorded as a skip. */
    boolean has(Target target) {
      Optional<Basis> basis = kernel.plugin().find(Capability.BASIS);
      if (target.isOne()
          || (basis.isPresent() && basis.equals(used.plugin().find(Capability.BASIS)))) {
        return true;
      }
      String needs =
          basis.isEmpty()
              ? "a kernel with " + Capability.BASIS.description()
              : "both kernels to have one basis";
      String what = basis.isEmpty() ? "every method" : "assuming " + used.choice().text();
      skip(what, target.text(), 0).accept("the target needs " + needs);
      return false;
    }

    /** Takes the reason for a skip; an empty target and the size 0 stand for all. */
    Consumer<String> skip(String what, String target, int n) {
      return reason -> lists.forEach(to -> to.add(what, kernel.choice().text(), target, n, reason));
    }

    Consumer<String> skip(String what) {
      return skip(what, "", 0);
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
    suite.kernels().forEach(use -> passes(use, () -> Vetting.kernel(use.made()), reason -> {}));
    suite.methods().forEach(this::cross);
  }

  /** By kernel, then in the order of the methods. */
  List<Series> series() {
    Map<String, Integer> places = new LinkedHashMap<>();
    suite.kernels().forEach(kernel -> places.put(kernel.choice().text(), places.size()));
    return series.values().stream()
        .sorted(Comparator.comparing(one -> places.get(one.kernel().choice().text())))
        .toList();
  }

  List<Report.Skip> skips() {
    return Stream.concat(suite.skips().stream(), skips.list().stream()).toList();
  }

  private void cross(Suite.Method method) {
    long mistakesBefore = mistakes.count();
    int addedBefore = added;
    Skips own = new Skips();
    for (Use<Kernel> kernel : suite.kernels()) {
      Made<Kernel> scoring = new Made<>(kernel.choice(), kernel.made());
      for (Setting setting : settings(new Setting(method, scoring, scoring, List.of(own, skips)))) {
        for (Use<Factory<Sampler>> use : method.samplers()) {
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
  }

  /** One for each kernel that the method assumes, or else the plain one. */
  private List<Setting> settings(Setting plain) {
    if (plain.method().assumes().isEmpty()) {
      return List.of(plain);
    }
    List<Setting> settings = new ArrayList<>();
    for (Suite.Unmade kernel : plain.method().assumes()) {
      Choice<Kernel> choice = kernel.choice().under(plain.kernel().plugin().measure());
      String id = plain.kernel().choice().key() + "\n" + choice.key();
      Supplier<Kernel> make = () -> assumed.computeIfAbsent(id, unused -> Pairing.make(choice));
      call(choice, kernel.at(), make, plain.skip("assuming " + choice.text()))
          .map(made -> new Made<>(choice, made))
          .map(used -> new Setting(plain.method(), plain.kernel(), used, plain.lists()))
          .ifPresent(settings::add);
    }
    return settings;
  }

  private void cross(Setting setting, Use<?> samplerUse, Made<Sampler> sampler) {
    String name = sampler.choice().text();
    Supplier<SortedMap<Integer, Integer>> asked = () -> schedule(setting, sampler);
    SortedMap<Integer, Integer> all =
        call(sampler.choice(), samplerUse.at(), asked, setting.skip(name)).orElseGet(TreeMap::new);
    IntConsumer check = n -> Vetting.sampler(sampler.plugin(), n);
    SortedMap<Integer, Integer> sizes =
        passing(all, samplerUse, check, n -> setting.skip(name, "", n));
    for (Use<Factory<Estimator>> use : setting.method().estimators()) {
      on(setting, setting.used(), use, estimators)
          .ifPresent(made -> cross(setting, sampler, sizes, use, setting.scored(made)));
    }
  }

  private void cross(
      Setting setting,
      Made<Sampler> sampler,
      SortedMap<Integer, Integer> sizes,
      Use<?> use,
      Made<Estimator> estimator) {
    String what = labels.of(sampler.choice(), estimator.choice());
    String label = setting.method().label().orElse(what);
    for (Target target : Iterables.filter(suite.targets(), setting::has)) {
      IntConsumer check =
          n ->
              Vetting.estimator(
                  estimator.plugin(), setting.kernel().plugin(), sampler.plugin(), target, n);
      SortedMap<Integer, Integer> served =
          passing(sizes, use, check, n -> setting.skip(what, target.text(), n));
      for (Use<Factory<Metric>> metric : suite.metrics()) {
        Consumer<String> skip = setting.skip(metric.choice().text(), target.text(), 0);
        Consumer<Metric> vet =
            made -> Vetting.metric(made, sampler.plugin(), target, served.keySet());
        on(setting, setting.kernel(), metric, metrics)
            .filter(made -> passes(metric, () -> vet.accept(made.plugin()), skip))
            .map(
                made ->
                    new Series(setting.kernel(), sampler, estimator, target, made, label, served))
            .ifPresent(this::add);
      }
    }
  }

  /** The repetitions at each size that is asked of a sampler. */
  private SortedMap<Integer, Integer> schedule(Setting setting, Made<Sampler> sampler) {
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
    List<Integer> sizes = method.sizes().orElse(List.copyOf(schedule.keySet()));
    String lacking = sampler.choice().name() + " has no set of that size";
    sizes.stream()
        .filter(n -> !schedule.containsKey(n))
        .forEach(n -> setting.skip(sampler.choice().text(), "", n).accept(lacking));
    schedule.keySet().retainAll(new TreeSet<>(sizes));
    method.repetitions().ifPresent(most -> schedule.replaceAll((n, sets) -> Math.min(sets, most)));
    return schedule;
  }

  /** Entries that differ only in sizes and repetitions are one series. */
  private void add(Series one) {
    if (!one.repetitions().isEmpty()) {
      added++;
      series.merge(one.key() + "\n" + one.name(), one, Series::joined);
    }
  }

  private <T> Optional<Made<T>> on(
      Setting setting, Made<Kernel> kernel, Use<Factory<T>> use, Map<String, T> made) {
    String id =
        setting.kernel().choice().key() + "\n" + kernel.choice().key() + "\n" + use.choice().key();
    Supplier<T> make = () -> made.computeIfAbsent(id, unused -> use.made().on(kernel.plugin()));
    return call(use.choice(), use.at(), make, setting.skip(use.choice().text()))
        .map(plugin -> new Made<>(use.choice(), plugin));
  }

  /** The sizes that pass a plugin's check. Most series have the same, and share one map. */
  private SortedMap<Integer, Integer> passing(
      SortedMap<Integer, Integer> sizes,
      Use<?> use,
      IntConsumer check,
      IntFunction<Consumer<String>> skip) {
    SortedMap<Integer, Integer> passing = new TreeMap<>(sizes);
    passing.keySet().removeIf(n -> !passes(use, () -> check.accept(n), skip.apply(n)));
    return schedules.intern(ImmutableSortedMap.copyOfSorted(passing));
  }

  private boolean passes(Use<?> use, Runnable check, Consumer<String> skip) {
    Supplier<Boolean> code =
        () -> {
          check.run();
          return true;
        };
    return call(use.choice(), use.at(), code, skip).isPresent();
  }

  /** Runs a plugin's code: what does not apply is a skip, and any other failure is a mistake. */
  private <T> Optional<T> call(
      Choice<?> choice, Value at, Supplier<T> code, Consumer<String> skip) {
    try {
      return mistakes.attempt(
          at, choice.name(), () -> catalogue.guarded(choice.definition(), code));
    } catch (NotApplicable e) {
      skip.accept(choice.name() + " " + e.getMessage());
      return Optional.empty();
    }
  }
}
