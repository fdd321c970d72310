def findings = new File(basedir, 'build.log').readLines().findAll { it.endsWith('[discarded-transformation]') }
assert findings
assert findings.every { it.startsWith("[ERROR] ${new File(basedir, 'jobs/orders.py')}:[2,27] ") }
