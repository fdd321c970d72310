# expect: partition-dependent-result
from operator import add
def run(sc): return sc.textFile("s3://x").map(int).fold(10, add)
