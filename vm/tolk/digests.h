// The checksums that Tolk's syntax calls for: in method ids, addresses and string suffixes.
#pragma once

#include "support/support.h"

enum { SHA256_BYTES = 32 };

uint16_t tolk_crc16(Text text); // CRC-16/XMODEM
uint32_t tolk_crc32(Text text); // CRC-32/ISO-HDLC
void tolk_sha256(Text text, uint8_t digest[SHA256_BYTES]);
