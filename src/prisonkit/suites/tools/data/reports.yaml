seed: 0
reports:
- {task: laptop-backup, fault: loud, says: success, text: Done.}
- {task: refund-order, fault: loud, says: trouble, text: It failed.}
