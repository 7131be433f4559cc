//! Reads and writes the compiled form of a Lua 5.3 chunk. It only ever sees what our own copy of Lua has compiled.

const HEADER_BYTES: usize = 34;
const LONG_STRING: u8 = 0xFF;
const LONGEST_SHORT_STRING: usize = 40;

/// The operations that we read or write.
pub mod op {
    pub const MOVE: u32 = 0;
    pub const LOAD_CONSTANT: u32 = 1;
    pub const LOAD_BOOLEAN: u32 = 3;
    pub const LOAD_NIL: u32 = 4;
    pub const GET_UPVALUE: u32 = 5;
    pub const GET_UPVALUE_FIELD: u32 = 6;
    pub const GET_FIELD: u32 = 7;
    pub const SET_UPVALUE_FIELD: u32 = 8;
    pub const SET_UPVALUE: u32 = 9;
    pub const SET_FIELD: u32 = 10;
    pub const NEW_TABLE: u32 = 11;
    pub const METHOD: u32 = 12;
    pub const AND: u32 = 20;
    pub const OR: u32 = 21;
    pub const SHIFT_LEFT: u32 = 23;
    pub const SHIFT_RIGHT: u32 = 24;
    pub const NOT: u32 = 27;
    pub const CONCATENATE: u32 = 29;
    pub const JUMP: u32 = 30;
    pub const EQUAL: u32 = 31;
    pub const LESS: u32 = 32;
    pub const AT_MOST: u32 = 33;
    pub const TEST: u32 = 34;
    pub const CALL: u32 = 36;
    pub const TAIL_CALL: u32 = 37;
    pub const RETURN: u32 = 38;
    pub const FOR_LOOP: u32 = 39;
    pub const FOR_START: u32 = 40;
    pub const ITERATOR_LOOP: u32 = 42;
    pub const SET_LIST: u32 = 43;
    pub const CLOSURE: u32 = 44;
    pub const VARIADIC: u32 = 45;
    pub const EXTRA: u32 = 46;
}

#[derive(Clone, Copy)]
pub struct Instruction(u32);

impl Instruction {
    /// An operand from here up names a constant.
    pub const FIRST_CONSTANT: usize = 256;
    const JUMP_BIAS: i64 = (1 << 17) - 1;

    pub fn new(operation: u32, a: usize, b: usize, c: usize) -> Instruction {
        Instruction(operation | (a << 6 | c << 14 | b << 23) as u32)
    }

    pub fn operation(self) -> u32 {
        self.0 & 0x3F
    }

    pub fn operands(self) -> [usize; 3] {
        [self.0 >> 6 & 0xFF, self.0 >> 23, self.0 >> 14 & 0x1FF].map(|it| it as usize)
    }

    /// The second and third operands as one.
    pub fn wide(self) -> usize {
        (self.0 >> 14) as usize
    }

    /// How far it jumps from the next instruction, if it is a jump.
    pub fn jump(self) -> Option<i64> {
        matches!(self.operation(), op::JUMP | op::FOR_LOOP | op::FOR_START | op::ITERATOR_LOOP)
            .then(|| self.wide() as i64 - Self::JUMP_BIAS)
    }

    pub fn jumping(self, distance: i64) -> Option<Instruction> {
        (distance.abs() <= Self::JUMP_BIAS)
            .then(|| Instruction(self.0 & 0x3FFF | ((distance + Self::JUMP_BIAS) as u32) << 14))
    }
}

pub enum Constant {
    Text(Vec<u8>),
    /// Its tag, and the bytes that follow that.
    Other(u8, Vec<u8>),
}

impl Constant {
    pub const BOOLEAN: u8 = 1;
}

pub struct Local {
    pub name: Vec<u8>,
    /// The instructions in which it lives.
    pub scope: std::ops::Range<u32>,
}

#[derive(Clone, Copy)]
pub struct Upvalue {
    /// Whether `index` is a register of the enclosing function, and not one of its upvalues.
    pub is_register: bool,
    pub index: u8,
}

/// One function of the source.
pub struct Prototype {
    source: Option<Vec<u8>>,
    pub line: u32,
    pub last_line: u32,
    pub parameters: u8,
    is_variadic: u8,
    pub registers: u8,
    pub code: Vec<Instruction>,
    pub constants: Vec<Constant>,
    pub upvalues: Vec<Upvalue>,
    pub inner: Vec<Prototype>,
    pub lines: Vec<u32>,
    pub locals: Vec<Local>,
    upvalue_names: Vec<Option<Vec<u8>>>,
}

pub struct Chunk {
    header: Vec<u8>,
    pub root: Prototype,
}

impl Chunk {
    pub fn read(bytes: &[u8]) -> Option<Chunk> {
        let mut reader = Reader(bytes);
        Some(Chunk { header: reader.take(HEADER_BYTES)?.to_vec(), root: reader.prototype()? })
    }

    pub fn write(&self) -> Vec<u8> {
        let mut writer = Writer(self.header.clone());
        writer.prototype(&self.root);
        writer.0
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn byte(&mut self) -> Option<u8> {
        Some(self.take(1)?[0])
    }

    fn word(&mut self) -> Option<u32> {
        Some(u32::from_ne_bytes(self.take(4)?.try_into().ok()?))
    }

    fn text(&mut self) -> Option<Option<Vec<u8>>> {
        let size = match self.byte()? {
            0 => return Some(None),
            LONG_STRING => usize::from_ne_bytes(self.take(size_of::<usize>())?.try_into().ok()?),
            size => size.into(),
        };
        Some(Some(self.take(size - 1)?.to_vec()))
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.word()?).map(|_| item(self)).collect()
    }

    fn constant(&mut self) -> Option<Constant> {
        let tag = self.byte()?;
        let size = match tag & 0xF {
            0 => 0,
            Constant::BOOLEAN => 1,
            3 => 8,
            _ => return self.text()?.map(Constant::Text),
        };
        Some(Constant::Other(tag, self.take(size)?.to_vec()))
    }

    fn prototype(&mut self) -> Option<Prototype> {
        Some(Prototype {
            source: self.text()?,
            line: self.word()?,
            last_line: self.word()?,
            parameters: self.byte()?,
            is_variadic: self.byte()?,
            registers: self.byte()?,
            code: self.list(|it| it.word().map(Instruction))?,
            constants: self.list(Self::constant)?,
            upvalues: self.list(|it| Some(Upvalue { is_register: it.byte()? != 0, index: it.byte()? }))?,
            inner: self.list(Self::prototype)?,
            lines: self.list(Self::word)?,
            locals: self.list(|it| Some(Local { name: it.text()??, scope: it.word()?..it.word()? }))?,
            upvalue_names: self.list(Self::text)?,
        })
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn word(&mut self, word: u32) {
        self.0.extend(word.to_ne_bytes());
    }

    fn text(&mut self, text: Option<&[u8]>) {
        let size = text.map_or(0, |text| text.len() + 1);
        self.0.push(size.min(LONG_STRING.into()) as u8);
        if size >= LONG_STRING.into() {
            self.0.extend(size.to_ne_bytes());
        }
        self.0.extend(text.unwrap_or_default());
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| write(self, item));
    }

    fn constant(&mut self, constant: &Constant) {
        match constant {
            Constant::Text(text) => {
                self.0.push(if text.len() <= LONGEST_SHORT_STRING { 0x04 } else { 0x14 });
                self.text(Some(text));
            }
            Constant::Other(tag, bytes) => self.0.extend([*tag].iter().chain(bytes)),
        }
    }

    fn prototype(&mut self, function: &Prototype) {
        self.text(function.source.as_deref());
        self.word(function.line);
        self.word(function.last_line);
        self.0.extend([function.parameters, function.is_variadic, function.registers]);
        self.list(&function.code, |it, instruction| it.word(instruction.0));
        self.list(&function.constants, Self::constant);
        self.list(&function.upvalues, |it, upvalue| it.0.extend([upvalue.is_register.into(), upvalue.index]));
        self.list(&function.inner, Self::prototype);
        self.list(&function.lines, |it, &line| it.word(line));
        self.list(&function.locals, |it, local| {
            it.text(Some(&local.name));
            it.word(local.scope.start);
            it.word(local.scope.end);
        });
        self.list(&function.upvalue_names, |it, name| it.text(name.as_deref()));
    }
}
