"""Chi-square tests. Each fails a fair sample about once in 30,000 seeds."""

from collections import Counter


def _too_large(chi_square, freedom):
    # Wilson and Hilferty's approximation, at four standard deviations.
    spread = 2 / (9 * freedom)
    return chi_square > freedom * (1 - spread + 4 * spread**0.5) ** 3


def is_uniform(sample, outcomes):
    counts, expected = Counter(sample), len(sample) / len(outcomes)
    chi_square = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    return set(counts) == set(outcomes) and not _too_large(chi_square, len(outcomes) - 1)


def are_alike(small, large):
    """Whether `small` fits the odds seen in a much larger sample. Rare outcomes are pooled."""
    scale = len(small) / len(large)
    common = {outcome for outcome, times in Counter(large).items() if times * scale >= 8}
    seen, odds = (Counter(x if x in common else None for x in xs) for xs in (small, large))
    chi_square = sum((seen[x] - odds[x] * scale) ** 2 / (odds[x] * scale) for x in odds)
    return set(seen) <= set(odds) and not _too_large(chi_square, len(odds) - 1)
