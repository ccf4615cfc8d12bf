/* One layout for every board; Program.cmake gives `flash_start` and `ram_start`. The emulated
   memories are made large, so that a game that is over its budget still runs and can be measured. */
ENTRY(reset)

MEMORY {
  flash (rx) : ORIGIN = flash_start, LENGTH = 4M
  ram (rw) : ORIGIN = ram_start, LENGTH = 4M
}

SECTIONS {
  .text : {
    KEEP(*(.entry))
    /* Code stays apart from constants: the C library's RISC-V memmove asks for no alignment, and
       would start at an odd address after a string. */
    *(.text .text.*)
    *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
    constructors_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    constructors_end = .;
  } > flash

  /* The stack comes first, so that it overflows into no data. */
  .stack (NOLOAD) : {
    stack_bottom = .;
    . += 64K;
    stack_top = .;
  } > ram

  .data : ALIGN(16) {
    data_start = .;
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(16);
    data_end = .;
  } > ram AT > flash
  data_in_flash = LOADADDR(.data);

  .bss (NOLOAD) : {
    *(.sbss .sbss.* .bss .bss.* COMMON)
    . = ALIGN(4);
    zeroed_end = .;
  } > ram

  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame* .fini_array*) }
}
