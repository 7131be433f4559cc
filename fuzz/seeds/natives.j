type unit extends handle
type hero extends unit
native BJDebugMsg takes string text returns nothing
native Sleep takes nothing returns nothing
native Run takes code body returns nothing
native I2S takes integer i returns string
native I2R takes integer i returns real
native SquareRoot takes real x returns real
native ConvertUnit takes integer i returns unit
native Larger takes integer a, integer b returns integer
