// The twin of run.st. Here a record takes 80 bytes.
class Record {
  constructor(key) {
    this.key = key;
    this.a = this.b = this.c = this.d = this.e = this.f = null;
  }
}

const count = Math.floor((Number(process.argv[2]) * 1024 * 1024) / 88);
const table = Array.from({ length: count }, (_, index) => new Record(index + 1));
const recent = new Array(100);
let seed = 1;
for (let step = 1; step <= count; step++) {
  for (let each = 1; each <= 10; each++) recent[(step + each) % 100] = new Record(each);
  seed = (seed * 16807) % 2147483647;
  const index = seed % count;
  table[index] = new Record(index + 1);
}
const sum = table.reduce((total, each) => total + each.key, 0);
if (sum !== (count * (count + 1)) / 2) throw new Error("the table has lost records");
