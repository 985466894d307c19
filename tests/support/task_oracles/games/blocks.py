from tests.support import oracle
from tests.support.task_oracle import area, joined


def check(task, rules):
    assert task["size"] == sum(task["dice"])
    assert all(face in die for face, die in zip(task["dice"], rules.capture_dice, strict=True))
    assert len(set(map(oracle.turns_and_mirrors, task["answer"]))) == task["count"]
    assert all(area(each) == task["size"] and joined(oracle.cells(each)) for each in task["answer"])
