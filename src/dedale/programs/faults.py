"""What can be wrong with a run or with its answer. Each fault's value is the key of its words."""

from enum import StrEnum


class Fault(StrEnum):
    # The run did not reach its end.
    CRASH = "fault.crash"
    ENDLESS = "fault.endless"
    TIMEOUT = "fault.timeout"
    MEMORY = "fault.memory"
    OUTPUT = "fault.output"
    INPUT = "fault.input"
    MORE_INPUT = "fault.more_input"
    EMPTY_QUEUE = "fault.empty_queue"
    DEMO = "fault.demo"  # a name that it needs was to come from its own example
    DIED = "fault.died"
    INTERPRETER = "fault.interpreter"  # the confined Python also dies of some right programs
    # The answer is no right path, length or table of distances.
    UNREADABLE = "fault.unreadable"
    MISSED = "fault.missed"
    INVENTED = "fault.invented"
    IMPOSSIBLE_LENGTH = "fault.impossible_length"
    LONGER = "fault.longer"
    DEARER = "fault.dearer"
    REVERSED = "fault.reversed"
    OUTSIDE = "fault.outside"
    WALL = "fault.wall"
    FIRST = "fault.first"
    LAST = "fault.last"
    JUMP = "fault.jump"
    TWICE = "fault.twice"
    DISTANCE = "fault.distance"
    DISTANCE_MISSED = "fault.distance_missed"
    DISTANCE_INVENTED = "fault.distance_invented"
    # The answer is no right order of visits.
    ORDER_FIRST = "fault.order_first"
    ORDER_OUTSIDE = "fault.order_outside"
    ORDER_TWICE = "fault.order_twice"
    ORDER_UNREACHABLE = "fault.order_unreachable"
    ORDER_MISSED = "fault.order_missed"
    NOT_BFS = "fault.not_bfs"
    NOT_DFS = "fault.not_dfs"
    NOT_ORDER = "fault.not_order"


UNFINISHED = (Fault.ENDLESS, Fault.MEMORY)
NOT_THE_BEST = (Fault.LONGER, Fault.DEARER)  # such an answer is right in every other way
