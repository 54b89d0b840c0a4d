from kozel_core.computer.critic import assess, worth_judging
from kozel_core.computer.mistake import mistakes_in


def costliest(choices, random):
    """The mistakes that a review of these choices would name."""
    return mistakes_in(assess(choice, random) for choice in worth_judging(choices))
