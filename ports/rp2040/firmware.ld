/* The RP2040 runs code from its flash through a cache of 16 KB, and a miss takes some 50 cycles. A
   frame passes through more than that, so what runs for every pixel, window or sample goes to RAM. */
ENTRY(reset)

MEMORY {
  flash (rx) : ORIGIN = 0x10000000, LENGTH = 16M
  ram (rwx) : ORIGIN = 0x20000000, LENGTH = 16M  /* The check at the end gives a clearer message. */
}

stack_top = 0x20042000;

SECTIONS {
  .start : {
    KEEP(*(.loader))
    KEEP(*(.flash_clock_divisor))
    . += 4;  /* The checksum. */
    . = 256;
    KEEP(*(.vectors))
  } > flash

  .data : ALIGN(8) {
    data_start = .;
    *(.in_ram .in_ram.*)
    *chip/spi.*(.text .text.*)
    *libgcc.a:*(.text .text.*)
    *libc.a:*mem*(.text .text.*)
    *libkohaku_core.a:angle.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:brush_direct.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:brush_indexed.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:cell_planner.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:compare.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:damage.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:dcs_panel.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:draw_list.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:glyph_run.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:grid.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:interpolate.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:kernels.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:kernels_scalar.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:paint_list.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:patch_planner.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:plain_image.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:plain_line.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:polygon.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:round_sampler.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:renderer_bands.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:sampler.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:shape_index.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:soft_circle.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:strip.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:surface.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:voice.*(.text .text.* .rodata .rodata.*)
    *libkohaku_core.a:wired_bus.*(.text .text.* .rodata .rodata.*)
    *(.data .data.*)
    . = ALIGN(8);
    data_end = .;
  } > ram AT > flash
  data_in_flash = LOADADDR(.data);

  .text : {
    *(.text .text.* .rodata .rodata.*)
    . = ALIGN(4);
    constructors_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    constructors_end = .;
  } > flash

  /* The stack has all that is left. If it runs over, it meets the engine's block first, and the
     drivers live to say so. */
  .bss (NOLOAD) : {
    *(.bss .bss.* COMMON)
    *(.engine_block)
    . = ALIGN(8);
    stack_bottom = .;
  } > ram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame* .fini_array*) }
}

ASSERT(stack_bottom + 12K <= stack_top,
       "the game does not fit the RP2040's RAM: lower BOARD_MEMORY, or make large static arrays const")
