# expect: transient-read
import requests, sqlite3
class C:
    def __init__(self): self.db = sqlite3.connect(":memory:")
    def __getstate__(self):
        s = self.__dict__.copy(); del s["db"]; return s
    def f(self, x): return self.db.execute("select 1")
def run(sc): return sc.textFile("s3://x").map(C().f).count()
