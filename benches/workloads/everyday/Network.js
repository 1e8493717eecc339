const EverydayProgram = require("./EverydayProgram.js");

class Member {
  posts = [];
  friends = [];
  constructor(name) {
    this.name = name;
  }
  post(entry) {
    this.posts.push(entry);
    if (this.posts.length > 3) this.posts.shift();
  }
}

module.exports = class Network extends EverydayProgram {
  expected = 264931953;
  members = Array.from({ length: 300000 }, (_, index) => new Member(`member${index + 1}`));
  byName = new Map();

  constructor() {
    super();
    for (const each of this.members) {
      this.byName.set(each.name, each);
      for (let i = 0; i < 4; i++) each.friends.push(this.anyMember());
      for (let i = 0; i < 3; i++) each.post([this.randomWord(), 0]);
    }
  }

  run() {
    this.seed = 1;
    return this.digest(
      Array.from({ length: 100000 }, (_, index) => {
        const author = this.byName.get(this.anyMember().name);
        author.post([`${author.name} at ${index + 1}`, index + 1]);
        const sizes = author.friends.map((each) => each.posts.length + each.name.length);
        return sizes.reduce((sum, each) => sum + each, 0) + author.posts.at(-1)[0].length;
      }),
    );
  }

  anyMember() {
    return this.members[this.random(this.members.length)];
  }
};
