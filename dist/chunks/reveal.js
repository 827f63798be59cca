"use strict";
// src/model/limits.ts
const MAX_FILE_BYTES = 0x8000000;
const MAX_VALUES = 2e6;
const PARSE_MILLISECONDS = 5e3;
const PARSE_MILLISECONDS_PER_MILLION = 15e3;
const MAX_SCRIPT_LENGTH = 8e6;
const MAX_FOLDED_LENGTH = 1e6;
const MAX_HITS = 25e4;
const MAX_HITS_IN_SCAN = 15e4;
const MAX_LISTED = 25e3;
const EXCERPT_LENGTH = 1e3;
const MAX_FIXED_LENGTH = 32e6;
const MAX_ARCHIVE_BYTES = 268435456;
const MAX_INFLATED_BYTES = 0x40000000;
const MAX_INFLATED_BYTES_AT_ANY_RATIO = 67108864;
const MAX_ARCHIVE_ENTRIES = 1e5;
// src/unicode/generated/properties.ts
const CANDIDATE = "0 9 2 l 2n x d 1 ip 1 j4 6 m 1 5c 1 1d 1 ao 2 28 1 1oc 2 18z 2 2d 5 1kr 5 o 7 1d g 1hs 1 132 1 ro 1 wwr 6io y8 w g g 6n 1 4g 1 27 d 1 2 39b 1 1p 1 f 1 6zm g 1 2 bs1 1 f5k 1 2 4 439 1 p 8 96r 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const UNASSIGNED = "oo 2 6 4 7 1 1 1 k 1 b1 1 12 1 1k 1 1l 6 r 4 6 b 7i 1 1o 2 2t e 1n 2 1d 2 f 1 s 2 1 1 b 5 y 5 6l 1 8 2 2 2 m 1 7 1 1 3 4 2 9 2 2 2 4 8 1 4 2 1 5 2 p 2 3 1 6 4 2 2 m 1 7 1 2 1 2 1 2 2 1 1 5 4 2 2 3 3 1 7 4 1 1 7 h a 3 1 9 1 3 1 m 1 7 1 2 1 5 2 a 1 3 1 3 2 1 f 4 2 c 7 7 1 3 1 8 2 2 2 m 1 7 1 2 1 5 2 9 2 2 2 3 5 5 4 2 1 5 2 i a 2 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c 4 5 3 3 1 4 2 1 6 1 e l 5 d 1 3 1 n 1 g 2 9 1 3 1 4 7 2 1 3 1 2 2 4 2 a 7 m 1 3 1 n 1 a 1 5 2 9 1 3 1 4 7 2 5 3 1 4 2 a 1 3 c d 1 3 1 1f 1 3 1 6 4 g 2 q 1 3 1 i 3 o 1 9 1 1 2 7 3 1 4 6 1 1 1 8 6 a 2 3 c 1m 4 t 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 w 20 1 10 4 13 1 10 1 f 1 d 11 5i 1 1 5 1 2 ah 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 2 w 3 q 6 2e 2 6 2 il 3 2h 7 m 9 o 9 k c d 1 3 1 2 c 2m 2 a 6 a 6 q 6 2h 7 17 5 1y a v 1 c 4 c 4 1 3 16 2 5 b 18 4 q 6 b 3 1q 2 1t 1 t 2 b 6 a 6 e 2 1t f 25 1 4m 8 1o 3 f 3 1q 5 17 2 b 8 17 5 eu 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 f 1 e 2 6 1 j 2 3 1 9 1 36 2 29 b x f 3w 4 ii m b l 1ec 2 am 5 19 1 1 5 1 2 1k 7 2 e o 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 3i 2 4 s q 1 2h c 5y q 28 1 2e 2 2v 5 17 1 2m 1 2e 9 1c 1 mlp 3 1j 9 9o k 54 8 66 4 1 e 1o 3 a 6 1k 8 1y 8 c 6 38 b u 3 26 1 b 4 x 1 1j 9 e 2 a 2 2v o s a 6 2 6 2 6 9 7 1 7 1 1q 2 3i 2 a 6 8mc c n 4 1d 4 6su 2 2y 12 7 c 5 5 q 1 5 1 1 1 2 1 2 1 k4 6 1f 1 j 1 4 4 5 1 3r 2 1 1 5a 3 6 2 6 2 6 2 3 3 7 1 7 1 s 1 q 1 j 1 2 1 f 2 e y 3f 5 3 4 19 3 2g 1 d 3 1 1b 1a 3m t 3 1d f s 4 10 9 u 5 17 5 u 1 11 4 e 16 4e 2 a 6 10 4 10 4 14 8 1g b c 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 3 r 5 r 12 1k 4 k 2 1e 1 2 5 8 1 3 1 t 2 3 4 a 7 9 7 1s w 13 4 c 9 1i 3 t 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 1a 8 a 6 12 3 t 8 2 5s v 1 16 1 3 2 2 g 6 1 12 1 1k 8 16 m q 12 s k n 9 26 4 10 9 1w a 1 2 p 7 a 6 1h 1 i 8 13 9 2o 1 k b i 1 1b 1q 7 1 1 1 4 1 f 1 b 6 1n 5 a 6 4 1 8 2 2 2 m 1 7 1 2 1 5 1 a 2 2 2 3 2 1 6 1 5 7 2 7 3 5 b a 1 1 2 1 1 12 1 a 1 1 2 1 1 4 1 a 1 2 8 2 t 2k 1 5 u 20 8 a 4m 1i 2 12 y 1x b a 6 d j 1m 6 a 6 k s r 2 f 4 n 55 1o 2s 2b c 8 2 1 2 8 1 2 1 u 1 2 2 c 9 a 1y 8 2 1a 2 b r 20 8 2b d 21 7 b 2d 8 2g y e a 6 9 1 19 1 e a t 3 w 2 m 1 e 21 7 1 2 1 18 3 1 1 2 1 9 8 a 6 6 1 2 1 11 1 2 1 6 7 a 6 18 4 a 6 2 6m p 7 h 1 15 3 t 2d 1 f 1e d pn 2u 90 c 8n 1s9 2r d uu a 32z 5 g7 5a1 1m 1c6 ft 7 v 1 a 4 29 1 a 6 u 2 6 a 1y a a 1 7 1 l 5 j c0 1m 5i 2j 5 p 2 p 18 23 4 1l 7 h 1s 5 b 7 9 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 2 8 318 71 3 c4 6 n 1 3 8 x 2 1a 2 n 9 38 1o 6u a 92 a 1e 1q k c k c 2f 9 p 3r 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 84 2 ji f 5 1 f 28 t rn 3m e 7 1i 1m 1 h 2 7 1 2 1 5 5 1q x 1 34 19 3 e 2 a 4 2 8w v h 1m 5 1 cw 16 5y 17 4 1 5c v 1 m 8 2 68 7 1 4 1 2 1 f 1 5h 2 g 15 24 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 1g 2 7i 18 4 2s c f 2 f 1 f 1 11 a 4v 1j t d 18 4 9 7 2 e 6 4a re 2 h 3 d 3 64 4 c 4 s 4 1k 8 a 6 14 8 u 2 c 4 2 e 9 13 9k 8 e 2 d 3 1z 1 1 3 i 1 d 3 c 5 43 1 2v sj wyq w 3dr 1 4ge 2 5rl f ha 1wi f2 15s 3t9 5 6ju upy 8qo qm 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem";
const IGNORABLE = "4t 1 ip 1 jw 1 282 2 18z 2 2d 5 1kr 5 q 5 1d g 3ck 1 14ez g 6n 1 4g 1 27 9 119j 4 43z 8 h405 35s";
const NUMBER_SIGN = "16o 6 5z 1 1d 1 ao 2 28 1 1g4a 1 f 1";
const WHITE_SPACE = "9 5 i 1 2s 1 q 1 4bj 1 1vj b t 2 5 1 1b 1 334 1";
const LETTER = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 cq 4 c e 5 7 1 1 1 3l 5 1 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 2 6 15 2 2 1v r 4 4 19 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 2h b 1 o x 9 2 4 1 5 m 4 1 9 1 3 1 n p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 h 12 1 1 5 1 2 17 1 2r 2 6g 1 4 2 7 1 1 1 4 2 15 1 4 2 x 1 4 2 7 1 1 1 4 2 f 1 1l 1 4 2 1v 11 g g 2e 2 6 3 h8 2 h 1 q 5 23 6 8 7 i d j e i e d 1 3 f 1g z 1 4 1 1v 2h 7 5 2 y 1 1 5 1y a v 1d u 2 5 b 18 4 q 1i n 9 1h 2a 1 2l 1b h 8 1i u d 2 a 18 q 10 15 3 a 10 2 b 5 17 2 3 15 4 1 6 1 2 3 1 5 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 f h 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 b 2 4 5 5 4 1 1g 2 22j 6d 6 4 3 2 c 12 1 1 5 1 2 1k 7 1 g n 9 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 28 1 d1 2 16 5 5 2 4 2e 6 3 1 2i 1 4 5 17 1 1f 1 16 h w 1c g e8 534 1s h3h 1v 1a 2 7h 3 g a 2 k 1b g v 2 1y 1d 9 2 2v 2 2b 4 1 e h 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 b s a n p t 7 1b s 1 g 5 1 a a 5 1 15 n 3 1 8 k n 3 1 3 1e 1 1 3 2 2 5 2 1 1 1 o 3 2 b 7 3 c 6 2 6 2 6 9 7 1 7 1 17 1 e 2 2 2 37 t 8mc c n 4 1d 6is a6 2 2y 12 7 c 5 5 1 1 a 1 d 1 5 1 1 1 2 1 2 1 30 x a3 i 1s 2 1i 14 c 38 5 1 3r 10 q 6 q b 1m 1 u 3 6 2 6 2 6 2 3 z c 1 q 1 j 1 2 1 f 2 e y 3f at t 3 1d 1b w d k 1 8 6 12 a u 2 10 4 8 1c 4e i 10 4 10 4 14 8 1g c b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 3 1g c 8n 9 m a 8 o 6 1 16 1 e 1s 6 2 1 1 18 1 2 3 1 2 n a n 9 v 1t j 1 2 a m a q 6 q 12 1k 6 2 1s 1 f 4 1 3 1 t 16 t 3 t z 8 1 s r 1i a m a j d i 32 21 1j 1f d 1f d 10 12 s 9 n 6y 16 6 2 g 6 h m h t a 1 8 m 16 i 1a l r n c 1h 1l 2 2 1 d 19 w p q 10 t 1 2 1 8 z 3 1 c 1c e 4 l 1 1 1 z i 1 p j 2 1r 7 1 1 1 4 1 f 1 a 7 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 38 1s v 8 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 i 21 h 1 51 x v 9 1 11 h 1 1d u 34 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 n 18 l 1 6m j f 1 1 d 1 y 3g 1 27 pm 6e 5g 218 2p f ts j 4 p 32z 5 g7 5a1 u 1cy ft 7 v h 27 h u i 1c g 4 v l 5 j c0 19 5v 1s w p 2 p 18 23 5 1 1u d 1s 2 1 1 e 2 c 5p7 10 y 2n 37 d pe e 1f 5y5 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 7 b0 1s4 2z 5 d 3 9 7 a 4me 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 3m e 7 1i 1f 1c 1q 42 19 a 7 g 1 8x u i 18 dg s 6c u 2 1 5r v 1 3 1 2 1 7 2 5 9 2 68 7 1 4 1 2 1 f 1 5h 1n 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h 3es wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju upy 8qo";
const UPPERCASE = "1t q 2t n 1 7 x 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 3 2 1 1 1 2 1 3 2 4 1 2 1 3 3 2 1 2 1 1 1 1 1 2 1 1 2 1 1 2 1 3 1 1 1 2 3 1 7 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 2 1 2 2 1 1 4 1 1 1 1 1 1 1 1 81 1 1 1 3 1 8 1 6 1 1 3 1 1 1 2 1 h 1 9 z 1 2 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 2 1 1 2 2 1f 1c 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 12 289 12 1 1 5 1 k2 2e 1oz 1 6 17 2 3 8w 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 9 8 8 6 a 8 8 8 8 6 b 1 1 1 1 1 1 1 8 8 20 4 c 4 c 4 c 5 b 4 7a 1 4 1 3 3 2 3 2 1 3 5 6 1 1 1 1 1 1 4 2 4 a 2 5 1 q g j 1 mq q 1f4 1c 1c 1 1 3 2 1 1 1 1 1 1 4 1 1 2 1 8 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 4 1 nyl 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 j 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3r 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 a 1 1 1 1 2 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 4 1 i 1 om 2 gj7 q xx 14 3s 10 4c b 1 f 1 7 1 2 1d6 1f 4d m 27u w gw0 w 1s p k07 q q q q q q 1 1 2 2 1 2 2 2 4 1 8 q q q 2 1 4 2 8 1 7 r 2 1 4 1 5 1 1 3 7 r q q q q q q q q q q q u p x p x p x p x p x 1 1h1 1 7 1 1 1 2 1 3 1 m 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1vl y 1la q 6 q 6 q";
const CASED = "1t q 6 q 1b 1 a 1 4 1 5 n 1 v 1 5f 1 4 4 5s 2 z 7 2 u 5 2o 1 16 4 2 2 2 4 1 1 6 1 1 3 1 1 1 k 1 2b 1 3v 8 4m 1 12 1 1 7 15 2 2 26r 12 1 1 5 1 2 17 1 4 io 2e 2 6 1oi b 5 17 2 3 1s 5c 1s 7q 2 6 2 12 2 6 2 8 1 1 1 1 1 1 1 v 2 1h 1 7 1 1 3 3 1 7 3 4 2 6 4 d 5 3 1 7 38 1 d 1 g g 2q 1 4 1 2 a 1 1 3 5 6 1 1 1 1 1 1 4 1 6 4 1 2 4 5 5 4 1 h w 3 2 mp 1g 1ee 6d 6 4 3 2 c 12 1 1 5 1 nwy 1a i u 3o 2u 3 4 1 26 4 1 e 6 1 3 mt 17 1 e 2 2 2 28 fnk 7 c 5 sp q 6 q x1 28 2o 10 4 10 38 b 1 f 1 7 1 2 1 b 1 f 1 7 1 2 cj 1 2 3 1 16 1 e xs 1f d 1f 2l m a m 26y 1s gv4 1s w p 2 p jzg 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9h 1 p 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 v 1 p 1 8 1f8 a 1 39 g 7 1i 1f 1c 1q 1oy 1w 1kc q 6 q 6 q";
const MARK = "lc 27 1 w 7n 7 7b 19 1 1 1 2 1 2 1 3 1y b 1c l g 1 2t 7 2 6 2 2 1 4 z 1 u r 2j b 1m 9 9 1 o 4 1 9 1 3 1 5 17 3 1n 9 16 o 1 x 1i 3 1 i 1 7 a 2 t 3 1k 1 1 7 2 2 2 3 9 1 a 2 q 1 2 3 1k 1 1 5 4 2 2 3 3 1 u 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 m 6 1 3 1k 1 1 7 2 2 2 3 5 5 a 2 u 1 1n 5 3 3 1 4 9 1 14 5 1j 1 1 7 1 3 1 4 7 2 b 2 t 3 1k 1 1 7 1 3 1 4 7 2 b 2 f 1 c 4 1j 2 1 7 1 3 1 4 9 1 a 2 t 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 2q 1 2 9 b 7 21 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 2s k n 4 4 3 1 3 2 7 3 4 d c 1 1 a 4 jj 3 qa 4 s 3 t 2 u 2 1u u 9 1 4n 2 y 1 3a c 4 c 63 5 1l a 1 t 2 1 1c 1t f 5 1b h 12 9 c 3 u d 1k e 1c k 48 3 1 l 4 1 6 1 2 3 5i 1s k0 x 2da 3 6m w fe 6 2x 2 n9w 4 1 a w 2 28 2 7k 1 3 1 4 1 n 5 4 1 2b 2 1e i q i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 19 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 6k 8 1 2 fn4 1 ld g r1 1 6a 1 45 5 1ae 3 1 2 5 4 14 3 4 1 4l 2 fx 4 1t 5 8t 2 u 5 w g 1y b 1d 4 3e 3 1h f 15 1 2 2 b 3 19 b 7 1 1p 3 10 e g 2 18 1 c 3 1c e 8 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 e 2 2a i n 1 29 k 6j 7 2 9 r 2 2a h 2y d 2t f 74 f 6t 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g 5i 8 5j 8 1 8 2a m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 2g 1 76 4 9 2 1 1 1c 7 3 5 n 1 44l 1 6 f 8ug i 1xc 5 1n 7 t4 1 1 1j 7 4 2l 2 f58 1 3mp 1a 2 n dc 2 1o 5 3 6 8 8 2 7 u 4 44 3 b 3 8 2 2 1 w 2 1ha 1j 4 1e 8 1 e 1 m 5 1 f 11s 7 1 h 2 7 1 2 1 5 2s 1 4g 7 af 1 1p 4 e4 4 72 2 6r 1 2 1 7 2 5 1 d6 7 31 7";
const VIRAMA = "1u5 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3j 1 3g 1 2nt 1 rsx 1 59 1 6z 1 k91 1 36 1 7a 1 38 1 7r 1 6s 1 3j 1 70 1 3j 1 3a 1 aq 1 bq 1 gu 1";
const DIGIT = "1c a 17q a 3q a 5i a bg a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 3a a 2o a 3a a 1y a 7q a 1y a 1fq a 12 a 8c a 3k a 4m a 6 a 52 a 2e a 3q a 6 a r7q a iu a 12 a 5i a m a 2e a ba a geu a 13a a 1om a 6 a m4 a 3k a 1o a 40 a 7q a 9i a 3a a ae a 2u a 6 k 24 a bq a 2u a ie a 2e a 6u a 1y a 1i a 9y a d06 a 1t2 a 2e a 3q a eu a iuu a 250 1e 1ts a bq a dy a 6v a np a 3o6 a";
const LATIN = "1t q 6 q 1b 1 f 1 5 n 1 v 1 ch 13 5 55n 12 6 1d 5 4 5 d 1 1y 1t 74 a9 1 d 1 g g 3u 2 6 1 r 1 h 15 253 w o82 2u 3 2b 4 1 e f mo 17 1 9 1 4 2 2 fpu 7 t6 q 6 q 1lx 6 1 16 1 e 16io 3m e 7 1i 12 2 b";
const IDEOGRAPH = "9hj 1 p 9 e 3 qt 534 1s g74 hkw a6 2 2y n4o 5 sg9 wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const CJK = "kq 2 2s4 74 5mo q 1 2h c 5y 1b 1 1 1 p 9 4 2 8 4 5 2e 6 3 1 2i 1 4 5 17 1 2m h w 1c 1b 1t v 29 1b 1 2g 4o 534 1s g74 1uo t hv 8mc c n 4 1d 6is a6 2 2y wc a 1 19 2 v 3 6 2 6 2 6 2 3 m4l 2 c 7 cmx 4 1 7 1 2 1 89 9 1 t 3 2 1 e 5 crb 1 2rj wyo w 3dr 1 4ge 2 5rl f ha 1wi f2 15u 3t7 5 6ju";
const JOINING = "17k 17 z 2 1 2r 1 1 f 2 7 2 a 3 2 1 g 1 1 u t 1f 22 x 9 2 4 1 1x p 7 b 5 o 1 7 g 16 1m 1i 3 1 i 1 7 a f g 4 8 2 2 2 m 1 7 1 1 3 4 3 1 g 1 d 2 1 3 e 2 a 1 8 6 4 2 2 m 1 7 1 2 1 2 1 2 v 4 1 1 j 3 g 9 1 3 1 m 1 7 1 2 1 5 3 1 i 1 f 2 n 1 b 8 2 2 2 m 1 7 1 2 1 5 3 1 u 2 1 3 f 1 h 1 1 6 3 3 1 4 3 2 1 1 1 2 3 2 3 3 3 c m 1 1g 8 1 3 1 n 1 g 3 1 q 3 1 2 2 2 u 1 4 8 1 3 1 n 1 a 1 5 3 1 u 3 1 2 f 2 h 9 1 3 1 15 2 1 g 1 5 3 8 3 o 6 5 i 3 o 1 9 1 1 2 7 1m 1c 1 2 c 7 1m 2 1 1 1 5 1 o 1 1 1 a 1 2 9 1 2 5 1 1 l 4 w 1 1r 8 1 10 r 5 37 17 k 1 g 6 4 4 3 1 3 2 7 3 4 d c 1 19t i d j 26 1g z 1 4 1 1v 2h 7 5 2 y 1 1 ad 1h 2a 1 2l 1b h 8 1i u d 2 a 6 rpc 2 1 3 1 4 1 n t 1g e 1e 1q 6 3 1 1 2 1d n 1p 1b 19 5 1 a a 5 2p n 3 1 3 2 2o b 7 3 5n z fot 2q x a3 i 1s 2 1i 14 c 38 5 1 3r 26b 1 f 4 1 3 1 t 3u 8 1 s 4b i a6 10 bi 6 h m 1t m 16 i 1a l 1q 1h 1l 2 2 1 d 19 2b 10 t 1 2 1 1n 1c e 4 l 1 1 1 z i 1 p j 2 33 1b 12 8 2 2 2 m 1 7 1 2 1 5 3 1 i 1 c 5 u a 1 1 2 1 1 12 1 1 p 1 1 1 18 1h i 4 k 3 u 1c k 2 1 1 54 1b 15 4 10 1c k 1 1n 17 d 1 1z r 11 7 55 18 5w 7 2 1 2 8 1 2 1 o f 1 1 1 2m 8 2 13 g 1 1 1 s 1 a 14 7 1 l 1 b 1a j 1 30 1 6t 9 1 11 h 1 5b 7 1 2 1 12 l 1 p 6 1 2 1 w e 1 2g 1 7k 1 1 d 1 y czw u 2ea 19 oer 1w 7 1 xg 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const UNSPACED = "2rl 1m 5 s 11 2 1 1 1 5 1 o 1 1 1 n 2 5 1 1 1 7 1 a 2 4 80 4g 1cw 2m 2 a 6 a 9i u 2 5 b 18 4 q 6 b 3 y w 1r 1 t 2 b 6 a 6 e s7m 26 2 a 4 x 2p 2r o 5 lbk k s r 2 f 4 n";
const RIGHT_TO_LEFT = "14u 1 1 1 2 1 2 1 9 r 4 6 j 1 2 1 1 1 d 1 1 1a y 3 1 2t f 2 7 2 a k 2 1 1 u t 2h b 1 e 17 9 2 4 1 3 o 4 1 9 1 3 1 7 f 1 p 5 1 1 b 5 w g 16 1bv7 1 1 a 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 14 d 37 5 1 3r 1s3 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1b f 4 1 3 1 t a 9 7 9 7 1s w 11 6 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 16 12 s 9 n 8 2 6o 16 3 1 2 2 g 6 1 2 e m h 14 8 m b 9 m i 4 4 12 s k n 16o9 5h 2 9 1c 1w 7 1 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h";
const EMOJI_BASE = "z 1 6 1 5 a 33 1 4 1 68d 1 c 1 60 1 m 1 2i 6 f 2 a7 2 c 1 4m 1 p b 4 3 5j 1 6f 2 a 1 9 1 1m 4 1 5 9 1 2 1 2 2 2 1 4 1 2 1 1 2 2 1 3 1 3 2 8 3 5 1 1 1 5 c b 2 2 1 1 2 1 1 i 1 2 2 i 6 1 1 1 2 3 2 5 1 2 2 4 2 b 2 5 2 2 1 5 2 1 1 1 2 k 2 5 6 1 4 2 1 4 1 2 1 2 6 1 1 2 1 1 1 1 1 6 1 3 1 6 1 a 2 f 1 2 1 4 1 1 1 4 3 1 1 b 2 1c 3 9 1 e 1 e 1 ac 2 cv 3 j 2 1f 1 4 1 yi 1 c 1 gp 1 1 1 2fze 1 a3 2 c 2 3m 1 n 1 k 1 7 1 5x 3 5 1 6 1 4 1 2 9 9 1 1t 1 4 1 l 1 2 2 1 3 2 2 7 1 4 3 j 1 1 1 1 1 3 5 5 d c 1 5 1 1 1 1 1 g 1 c 1 9 1 6 1 o 1 1 2 3 4 3 2 4 1 m 1 i 1 11 1 c 1 2 1 7 1 3 1 b 1 e 1 4 1 4 3 3 4 9 1 1 3 1 1 a 1 4 1 4 2 1h 2 5 o 7 2 2 7 d 1 2 4 2 1 k 1 2 1 8 2 9 1 5 3 c 3 8 3 2 1 1 1 4 1 6 1 3 1 6 1 l 1 3a 1 5 1 3 1 2 1 3 1 k 1 4 1 6 2 1 1 e 1 1 3 g 6 3 1 6 1 2 1";
const LOOK_ALIKE = "4h 1 10 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 j 1 k 1 4 1 f 1 1 1 5 2 4 1 k 1 6 1 3 1 j 1 2 1 3 2 5v 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 2 2 1g 2 a 2 1 1 2 1 e 1 4 2 a 1 w 1 a 1 d 4 13 1 7 1 1 1 5 1 a 2 1 1 2 1 9 1 4 1 2 1 3 2 3 2 1 2 1m 1 k 1 2 1 6 1 1 1 e 1 1i 1 v 1 p 1 3 1 1 1 2e 1 2 1 j 1 r 1 3 1 1 1 5k 1 9 3 6 1 1 1 a 1 2n 1 83 3 2 1 3g 1 3 1 2 1 3c 2 2 1 3f 1 2 1 p 1 s 1 1x 1 1 1 3h 1 r 1 2r 1 r 1 2r 1 r 1 s 2 1x 1 6 1 k 1 5p 1 3j 1 8j 1 o 1 y 1 9 2 e 1 2m 1 3 1 9 1 5 1 p 1 l 1 1 1 b 1 1n 1 38 1 1d 1 h 1 5r 1 5r 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 u 1 2e 2 20 1 9 1 e 1 4 2 17 1 13 1 1k 1 3g 1 h0 1 1m 1 f 1 9l 1 1 1 45 3 g 1 x 1 5 1 1 1 1h 1 e 1 a 1 1 1 a 1 3 3 3 1 1w 1 n 1 8 1 7k 1 2k 1 4 1 5a 1 2f 1 41 1 d 1 23 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 1r 1 2m 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 78 2 33 1 h1 1 9d 2 51 1 24 1 fv 2 l 1 2 1 6 3 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 28 1 a 2 g 1 4 1 4 2 7 1 ix 1 7e 1 7 1 18 1 1k 1 5r 1 3f 4 4h 7 2 1 5 2 1 9 2 7 1 5 1 3 a 5 2 2 1 3 1 5 1 3 3 3 2 g 1 5 x 1 551 1 11 1 h44 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 m 1 a 1 18 1 j 1 n 1 6 1 i 1 1t 1 3c 1 2 1 28 2 1b 1 l 1 f 1 1k 1 8 d g 2 a 1 f 1 3 2 7 1 9 1 m 2 5 1 b 1 2 1 3 3 1x 1 3 1 1d 1 4d 2 b1 1 5w 1 2 1 7 1 5 1 3 2 5 1 3 1 7 1 8 2 g 1 b 1 1 1 f 1 a 1 5 1 4 2 4 1 e 1 fnl 7 4f 8 hv 1 2j 2 2i 4 1g q 6 q 1 1 2i 1 1c 1 b9 1 c 1 6u 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 11 1 b 2 6 1 5 1 1 1 3 1 1 1 2 1 1 1 3 1 1 1 69 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 g 1 6 1 4 1 2 1 1 1 2 1 1 1 7 3 se 1 5 1 km 1 3 1 7 3 s 1 1v 1 y 1 s 1 1j 1 1 1 a 1 n3 2 3b 2 2q 1 s 2 3m 2 8r 1 5t 2 33 1 5 2 3n 1 6s 1 3f 2 59 1 5 1 3 1 3 2 b4 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 cp 1 1 1 aq 2 bb 1 5 2 ezj 1 1o 1 q 1 58 1 i 1 hl 1 7y 1 7 1 v 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 ihe 10 ea 1 eb 1 1f 1 5l 1 7 2 4 2 4 2 2 1 j 1 1j 1 7k 1 3 1 3s 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e 1ga 1 2 3 4 2 4 1 i 1 3 1 ce 2 3 1 bu 1 1 1 15g 1 3 1 tx 1 72 1 z 1 1r 1 r 1 3 1 ln 1 12n 1 6 1 1w 1 f 1 b 1 2 2 w3 a";
const STYLED = "4q 1 f 1 5g 1 8g 1 1 2 3 2 14 3 56w 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 1i 1 3 1 q 1 j9 1 d 1 g 4 1 b 2q 1 7 5 1 4 1 1 3 5 6 1 3 1 1 1 1 2 1 3 1 2 4 1 b 5 m 1 3 1 4 1 2 5 3 1 4 1 2 4 m4 26 1hu 2 odv 4 h7w q 6 q 1my 1 12y8 q 1e8 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9e 57w q 1 2 3 q 6 q 6 q";
const NOTABLE = "0 9 2 2 1 i 2n x 1 1 8 1 2 1 c 1 b 1 g 1 e 1 n 1 1e 3 u 2 17 1 4 1 8 1 4 1 3 1 f 2 f 1 4 2 1 3 5 6 10 3 14 1 5 2 j 1 k 1 4 1 f 1 1 1 5 2 4 1 k 1 6 1 3 1 j 1 2 1 3 2 4 1 1 2 3 2 14 3 s 34 f 1 h 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 9 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 c 1 9 1 b 1 3 2 3 3 4 3 a 2 1 1 7 1 1 1 2 1 1 1 2 1 1 3 1 4 1 1 5 2 1 1 1 2 1 1 1 1 8 1 1 2 1 1 1 1 2 1 c 2 1 1 8 1 i 2 2 2 9 7 10 2 a 2 1 1 2 1 e 1 4 2 a 1 w 1 a 1 d 4 13 1 7 1 1 1 5 1 a 2 1 1 2 1 9 1 4 1 2 1 3 2 3 2 1 2 b 1l 6 r 4 6 b 6 2 1 2 1 1 1 2 28 1 1 3 1 1 1 5 35 1 a 1 6 1 1 3 1 1 1 2 k 1 1o 2 2t e 1i 4 1 2 1d 2 f 1 s 2 1 1 b 5 y 5 31 1i 3 1 i 1 7 a 5 2 1 n 3 1k 1 1 7 2 2 2 3 9 1 a 2 2 1 3 1 2 1 g 1 2 3 1k 1 1 5 4 2 2 3 3 1 k 2 2 1 5 2 3 1 b 3 1k 1 1 8 1 3 1 3 k 2 2 1 2 1 g 6 1 3 s 1 r 1 1 7 2 2 2 3 5 5 a 2 2 1 1 1 p 1 1n 5 3 3 1 4 9 1 e 1 p 5 1j 1 1 7 1 3 1 4 7 2 b 2 2 1 q 3 1k 1 1 7 1 3 1 4 7 2 b 2 2 1 c 1 c 4 r 2 q 2 1 7 1 3 1 4 9 1 a 2 2 1 6 1 j 3 1y 1 4 6 1 1 1 8 i 2 1p 1 2 7 c 8 1 1 2o 1 2 9 b 7 1 1 1z 2 r 1 1 1 1 1 4 2 1d k 1 2 5 b 1 10 9 1 1p 1 o 1 d k 1 1 9 2 a 5 3 3 1 3 2 7 3 4 d c 1 1 a 4 r 1 3 1 9 1 5 1 p 1 l 1 1 1 b 1 1n 1 n 2 2j 1 1d 1 h 1 5r 1 3w 3 1s 3 2 1 3 4 6 1 3 1 3 1 1 1 2 1 1 2 a 2 2 1 1 2 3 2 3 2 2 1 3 2 6 1 4 2 1m 1 s 1 w 1 1 1 2 1 q 1 s 1 k 1 3l 1 1m 2 9 1 13 1 4 1 g 1 o 1 b 1 5 1 6 1 u 1 2e 2 20 1 9 1 e 1 4 2 17 1 f 4 k 1 7 3 t 2 f 1 e 2 1s w 9 1 2 1 16 5 39 2 y 1 3a c 4 c 63 5 15 1 f a 1 t 2 2 f 1 v 1t f 5 1b h 12 9 c 3 u d 1k e 1c k 22 3 g 1 x 1 5 1 1 1 g 3 1 l 4 1 6 2 1 3 a 1 a 1 1 1 a 1 3 3 3 1 5 1 1 1 1 2 1 8 1 1 1 6 3 3 3 1 1 2 1 1 3 3 2 1 6 4 5 1 n 1 8 1 f 1 3 1 q 1 4 1s 4d 1 2k 1 4 1 5a 1 24 5 6 1 h 7 1d g 1 1 d 1 g 4 1 b 8 1 d 1 p x h 1 7 5 1 4 1 2 2 5 3 1 2 1 3 1 1 1 1 6 1 2 4 1 1 1 1 1 7 5 m w 1r 1 2m 1 4 1 1 1 2 1 1 1 3d 1 s 1 1 1 1n 1 37 2 5 1 3m 1 4e 26 o 2 33 1 h1 1 12 1 8a 2 51 1 24 1 fv 2 f 2 4 1 2 1 6 3 3 3 3 1 1 1 1 1 1 2 2 5 1 2 2 1 g 1 6 1 5 3 1 3 1 2 8 1 i 3 1n 1 a 2 g 1 4 1 4 2 7 1 x 1 2o w ef 1 y 6 2x 2 3b 1 7 1 18 1 s 1 r 1 5r 1 3f 4 4h 7 2 1 5 2 1 9 2 7 1 5 1 3 a 5 2 2 1 3 1 5 1 3 3 3 2 g 1 5 x 1 551 1 11 1 h44 5 1 2 1 2 1 2 1 5 2 2 2 3 1 1 1 1 1 3 m 1 a 1 18 1 j 1 n 1 6 1 i 1 1t 1 3c 1 2 1 13 4 1 a q 2 4 2 15 1 l 1 f 3 1i 1 8 d g 2 a 1 f 1 3 2 7 1 9 1 m 2 5 1 b 1 2 1 3 3 1o 4 5 1 3 1 3 1 3 1 4 1 n 5 4 1 3 1 27 2 1e i 8 2 g i d 1 12 8 p d 18 4 1b e 10 1 1v e c 1 8 2 f 1 t 3 1e 1 1 3 2 2 5 2 1 1 15 5 5 2 1n 1 2 1 7 1 5 1 3 2 5 1 3 1 7 1 8 2 g 1 b 1 1 1 f 1 a 1 5 1 4 2 4 1 e 1 10 8 1 2 8pe 6io e8 7 m c 1 d 1 5 1 1 1 2 1 2 1 3h g a3 i 1s 2 1i 8 19 3 g g g 1 1 1q 5 1 3r 2 1 x q 6 q 1 1 1v 1 m 1 1c 1 7 d 1 2 am 1 c 1 35 1 3o 1 3 2 2 1 5 1 1 1 2 3 8 3 2 1 5 1 4 3 1 1 q 1 g 1 k 1 b 2 6 1 5 1 1 1 3 1 1 1 2 1 1 1 3 1 1 1 2b 5 3t 1 g 1 5 1 4 1 b 1 g 1 a 1 2z 1 d 1 b 1 3 1 n 1 b 1 g 1 6 1 4 1 2 1 1 1 2 1 1 1 7 3 hp 1 2i 6 2 1 1 18 1 2 3 1 2 n 1 20 8 9 1c j 1 2 5 x 4 q 5 r 12 1k 4 k 2 1e 1 2 5 8 1 3 1 t 2 3 4 a 7 9 7 1s w 13 4 c 9 1i a m 2 r 5 q 7 4 c 7 28 21 1j 1f d 1f 7 1a y s 3 5 1 n 8 2 6o 16 1 3 2 2 g 6 1 7 9 m 1 1k 8 16 m q 12 s k n 9 3 1h h 13 1 2 2 a 4 19 b 2 1 2 3 a 1 1e 3 x 1 2 e c 2 2 2 18 1 c 3 1c e 4 2 2 4 1 2 2k c 6 1 2 1 4d c l 4 1j 2 1 7 2 2 2 3 9 1 a 2 2 7 3 5 1v 9 1 1 2 1 1 4 1 5 1 1 1 2 b 2 2a i 4 2 h 1 29 k c 1 66 7 2 9 4 1 m 2 2a j 2w d 20 1 5 1 3 1 3 2 d f 74 f 2t 1 1 3 1 1 2 1 2 1 1 2 2 1 2 1 2 1 2 2 3 5 1 1 1 1 1 1 1 1 8 4 3 1 3 1 2 1 1 2 2 1 2 1 2 1 2 1 1p 6 1 2 2 4 1 1 1 2 3x 7 2 7 3 1 s a 14 7 1 4 8 1 9 b 1a g y 1 1 1 4h 8 5j 8 1 8 1 2 27 m 1 e 3e 6 3 1 1 2 1 7 1 1 1u 5 1 2 1 5 1u 1 5 2 e 1 76 4 9 2 1 1 1c 7 3 5 n 1 445 j 4 f 8ug i 1ox 1 1o 1 q 1 58 1 i 1 6 5 1n 7 fg 1 7y 1 7 1 v 1 b 1 29 1 1 1 b 1 h 1 c 1 4 2 4 1 1 2 b 1 1 1j 7 4 29 1 b 2 f57 2 1 4 376 10 ea 1 3 1a 2 n c9 1 12 2 b 1 10 1 b 5 3 m 2 7 u 4 28 1 7 2 4 2 4 2 2 1 j 1 n 3 b 3 8 2 2 1 2 1 t 2 6p 1 3 1 3s 2d 1 1z 1 2 2 1 2 2 2 4 1 c 1 1 1 7 1 1t 1 4 2 8 1 7 1 s 1 4 1 5 1 1 3 7 1 9g 2 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 2 2 3 1 2 1 2 1 1 1 1 2 2 1 1 3 1 1 1 5 1 3 1 1 1 1 1 1 1 1 1 9 1 1 1 3 1e e8 1j 4 1e 8 1 e 1 m 5 1 f x6 1 2 3 4 2 4 1 i 1 3 1 3i 7 1 h 2 7 1 2 1 5 2s 1 4g 7 9 2 3 1 a0 1 1p 5 1 1 e1 4 72 2 6r 1 2 1 7 2 5 1 7e 5h 2 g 15 24 4 a 4 2 lt 1w 24 1p 5e 4 1 r 1 2 1 1 2 1 1 a 1 4 1 1 1 1 6 1 4 1 1 1 1 1 1 3 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 2 4 1 7 1 4 1 4 1 1 1 a 1 h 5 3 1 5 1 h gk q 1 2 3 q 6 q 6 q 6 1 12n 1 6 1 1w 1 f 1 b 1 2 2 w3 a sk 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 2 1eke 35u 1bem 2t4y";
const CANDIDATE_NAMES = "0=NULL;1=START OF HEADING;2=START OF TEXT;3=END OF TEXT;4=END OF TRANSMISSION;5=ENQUIRY;6=ACKNOWLEDGE;7=ALERT;8=BACKSPACE;b=LINE TABULATION;c=FORM FEED;d=CARRIAGE RETURN;e=SHIFT OUT;f=SHIFT IN;10=DATA LINK ESCAPE;11=DEVICE CONTROL ONE;12=DEVICE CONTROL TWO;13=DEVICE CONTROL THREE;14=DEVICE CONTROL FOUR;15=NEGATIVE ACKNOWLEDGE;16=SYNCHRONOUS IDLE;17=END OF TRANSMISSION BLOCK;18=CANCEL;19=END OF MEDIUM;1a=SUBSTITUTE;1b=ESCAPE;1c=INFORMATION SEPARATOR FOUR;1d=INFORMATION SEPARATOR THREE;1e=INFORMATION SEPARATOR TWO;1f=INFORMATION SEPARATOR ONE;7f=DELETE;80=PADDING CHARACTER;81=HIGH OCTET PRESET;82=BREAK PERMITTED HERE;83=NO BREAK HERE;84=INDEX;85=NEXT LINE;86=START OF SELECTED AREA;87=END OF SELECTED AREA;88=CHARACTER TABULATION SET;89=CHARACTER TABULATION WITH JUSTIFICATION;8a=LINE TABULATION SET;8b=PARTIAL LINE FORWARD;8c=PARTIAL LINE BACKWARD;8d=REVERSE LINE FEED;8e=SINGLE SHIFT TWO;8f=SINGLE SHIFT THREE;90=DEVICE CONTROL STRING;91=PRIVATE USE ONE;92=PRIVATE USE TWO;93=SET TRANSMIT STATE;94=CANCEL CHARACTER;95=MESSAGE WAITING;96=START OF GUARDED AREA;97=END OF GUARDED AREA;98=START OF STRING;99=SINGLE GRAPHIC CHARACTER INTRODUCER;9a=SINGLE CHARACTER INTRODUCER;9b=CONTROL SEQUENCE INTRODUCER;9c=STRING TERMINATOR;9d=OPERATING SYSTEM COMMAND;9e=PRIVACY MESSAGE;9f=APPLICATION PROGRAM COMMAND;ad=SOFT HYPHEN;34f=COMBINING GRAPHEME JOINER;600=ARABIC NUMBER SIGN;601=ARABIC SIGN SANAH;602=ARABIC FOOTNOTE MARKER;603=ARABIC SIGN SAFHA;604=ARABIC SIGN SAMVAT;605=ARABIC NUMBER MARK ABOVE;61c=ARABIC LETTER MARK;6dd=ARABIC END OF AYAH;70f=SYRIAC ABBREVIATION MARK;890=ARABIC POUND MARK ABOVE;891=ARABIC PIASTRE MARK ABOVE;8e2=ARABIC DISPUTED END OF AYAH;115f=HANGUL CHOSEONG FILLER;1160=HANGUL JUNGSEONG FILLER;17b4=KHMER VOWEL INHERENT AQ;17b5=KHMER VOWEL INHERENT AA;180b=MONGOLIAN FREE VARIATION SELECTOR ONE;180c=MONGOLIAN FREE VARIATION SELECTOR TWO;180d=MONGOLIAN FREE VARIATION SELECTOR THREE;180e=MONGOLIAN VOWEL SEPARATOR;180f=MONGOLIAN FREE VARIATION SELECTOR FOUR;200b=ZERO WIDTH SPACE;200c=ZERO WIDTH NON-JOINER;200d=ZERO WIDTH JOINER;200e=LEFT-TO-RIGHT MARK;200f=RIGHT-TO-LEFT MARK;2028=LINE SEPARATOR;2029=PARAGRAPH SEPARATOR;202a=LEFT-TO-RIGHT EMBEDDING;202b=RIGHT-TO-LEFT EMBEDDING;202c=POP DIRECTIONAL FORMATTING;202d=LEFT-TO-RIGHT OVERRIDE;202e=RIGHT-TO-LEFT OVERRIDE;2060=WORD JOINER;2061=FUNCTION APPLICATION;2062=INVISIBLE TIMES;2063=INVISIBLE SEPARATOR;2064=INVISIBLE PLUS;2066=LEFT-TO-RIGHT ISOLATE;2067=RIGHT-TO-LEFT ISOLATE;2068=FIRST STRONG ISOLATE;2069=POP DIRECTIONAL ISOLATE;206a=INHIBIT SYMMETRIC SWAPPING;206b=ACTIVATE SYMMETRIC SWAPPING;206c=INHIBIT ARABIC FORM SHAPING;206d=ACTIVATE ARABIC FORM SHAPING;206e=NATIONAL DIGIT SHAPES;206f=NOMINAL DIGIT SHAPES;2800=BRAILLE PATTERN BLANK;2d7f=TIFINAGH CONSONANT JOINER;3164=HANGUL FILLER;feff=ZERO WIDTH NO-BREAK SPACE;ffa0=HALFWIDTH HANGUL FILLER;fff9=INTERLINEAR ANNOTATION ANCHOR;fffa=INTERLINEAR ANNOTATION SEPARATOR;fffb=INTERLINEAR ANNOTATION TERMINATOR;fffc=OBJECT REPLACEMENT CHARACTER;1107f=BRAHMI NUMBER JOINER;110bd=KAITHI NUMBER SIGN;110cd=KAITHI NUMBER SIGN ABOVE;13430=EGYPTIAN HIEROGLYPH VERTICAL JOINER;13431=EGYPTIAN HIEROGLYPH HORIZONTAL JOINER;13432=EGYPTIAN HIEROGLYPH INSERT AT TOP START;13433=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM START;13434=EGYPTIAN HIEROGLYPH INSERT AT TOP END;13435=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM END;13436=EGYPTIAN HIEROGLYPH OVERLAY MIDDLE;13437=EGYPTIAN HIEROGLYPH BEGIN SEGMENT;13438=EGYPTIAN HIEROGLYPH END SEGMENT;13439=EGYPTIAN HIEROGLYPH INSERT AT MIDDLE;1343a=EGYPTIAN HIEROGLYPH INSERT AT TOP;1343b=EGYPTIAN HIEROGLYPH INSERT AT BOTTOM;1343c=EGYPTIAN HIEROGLYPH BEGIN ENCLOSURE;1343d=EGYPTIAN HIEROGLYPH END ENCLOSURE;1343e=EGYPTIAN HIEROGLYPH BEGIN WALLED ENCLOSURE;1343f=EGYPTIAN HIEROGLYPH END WALLED ENCLOSURE;13441=EGYPTIAN HIEROGLYPH FULL BLANK;13442=EGYPTIAN HIEROGLYPH HALF BLANK;16fe4=KHITAN SMALL SCRIPT FILLER;1bc9d=DUPLOYAN THICK LETTER SELECTOR;1bca0=SHORTHAND FORMAT LETTER OVERLAP;1bca1=SHORTHAND FORMAT CONTINUING OVERLAP;1bca2=SHORTHAND FORMAT DOWN STEP;1bca3=SHORTHAND FORMAT UP STEP;1d159=MUSICAL SYMBOL NULL NOTEHEAD;1d173=MUSICAL SYMBOL BEGIN BEAM;1d174=MUSICAL SYMBOL END BEAM;1d175=MUSICAL SYMBOL BEGIN TIE;1d176=MUSICAL SYMBOL END TIE;1d177=MUSICAL SYMBOL BEGIN SLUR;1d178=MUSICAL SYMBOL END SLUR;1d179=MUSICAL SYMBOL BEGIN PHRASE;1d17a=MUSICAL SYMBOL END PHRASE;e0001=LANGUAGE TAG;e0020=TAG SPACE;e0021=TAG EXCLAMATION MARK;e0022=TAG QUOTATION MARK;e0023=TAG NUMBER SIGN;e0024=TAG DOLLAR SIGN;e0025=TAG PERCENT SIGN;e0026=TAG AMPERSAND;e0027=TAG APOSTROPHE;e0028=TAG LEFT PARENTHESIS;e0029=TAG RIGHT PARENTHESIS;e002a=TAG ASTERISK;e002b=TAG PLUS SIGN;e002c=TAG COMMA;e002d=TAG HYPHEN-MINUS;e002e=TAG FULL STOP;e002f=TAG SOLIDUS;e0030=TAG DIGIT ZERO;e0031=TAG DIGIT ONE;e0032=TAG DIGIT TWO;e0033=TAG DIGIT THREE;e0034=TAG DIGIT FOUR;e0035=TAG DIGIT FIVE;e0036=TAG DIGIT SIX;e0037=TAG DIGIT SEVEN;e0038=TAG DIGIT EIGHT;e0039=TAG DIGIT NINE;e003a=TAG COLON;e003b=TAG SEMICOLON;e003c=TAG LESS-THAN SIGN;e003d=TAG EQUALS SIGN;e003e=TAG GREATER-THAN SIGN;e003f=TAG QUESTION MARK;e0040=TAG COMMERCIAL AT;e0041=TAG LATIN CAPITAL LETTER A;e0042=TAG LATIN CAPITAL LETTER B;e0043=TAG LATIN CAPITAL LETTER C;e0044=TAG LATIN CAPITAL LETTER D;e0045=TAG LATIN CAPITAL LETTER E;e0046=TAG LATIN CAPITAL LETTER F;e0047=TAG LATIN CAPITAL LETTER G;e0048=TAG LATIN CAPITAL LETTER H;e0049=TAG LATIN CAPITAL LETTER I;e004a=TAG LATIN CAPITAL LETTER J;e004b=TAG LATIN CAPITAL LETTER K;e004c=TAG LATIN CAPITAL LETTER L;e004d=TAG LATIN CAPITAL LETTER M;e004e=TAG LATIN CAPITAL LETTER N;e004f=TAG LATIN CAPITAL LETTER O;e0050=TAG LATIN CAPITAL LETTER P;e0051=TAG LATIN CAPITAL LETTER Q;e0052=TAG LATIN CAPITAL LETTER R;e0053=TAG LATIN CAPITAL LETTER S;e0054=TAG LATIN CAPITAL LETTER T;e0055=TAG LATIN CAPITAL LETTER U;e0056=TAG LATIN CAPITAL LETTER V;e0057=TAG LATIN CAPITAL LETTER W;e0058=TAG LATIN CAPITAL LETTER X;e0059=TAG LATIN CAPITAL LETTER Y;e005a=TAG LATIN CAPITAL LETTER Z;e005b=TAG LEFT SQUARE BRACKET;e005c=TAG REVERSE SOLIDUS;e005d=TAG RIGHT SQUARE BRACKET;e005e=TAG CIRCUMFLEX ACCENT;e005f=TAG LOW LINE;e0060=TAG GRAVE ACCENT;e0061=TAG LATIN SMALL LETTER A;e0062=TAG LATIN SMALL LETTER B;e0063=TAG LATIN SMALL LETTER C;e0064=TAG LATIN SMALL LETTER D;e0065=TAG LATIN SMALL LETTER E;e0066=TAG LATIN SMALL LETTER F;e0067=TAG LATIN SMALL LETTER G;e0068=TAG LATIN SMALL LETTER H;e0069=TAG LATIN SMALL LETTER I;e006a=TAG LATIN SMALL LETTER J;e006b=TAG LATIN SMALL LETTER K;e006c=TAG LATIN SMALL LETTER L;e006d=TAG LATIN SMALL LETTER M;e006e=TAG LATIN SMALL LETTER N;e006f=TAG LATIN SMALL LETTER O;e0070=TAG LATIN SMALL LETTER P;e0071=TAG LATIN SMALL LETTER Q;e0072=TAG LATIN SMALL LETTER R;e0073=TAG LATIN SMALL LETTER S;e0074=TAG LATIN SMALL LETTER T;e0075=TAG LATIN SMALL LETTER U;e0076=TAG LATIN SMALL LETTER V;e0077=TAG LATIN SMALL LETTER W;e0078=TAG LATIN SMALL LETTER X;e0079=TAG LATIN SMALL LETTER Y;e007a=TAG LATIN SMALL LETTER Z;e007b=TAG LEFT CURLY BRACKET;e007c=TAG VERTICAL LINE;e007d=TAG RIGHT CURLY BRACKET;e007e=TAG TILDE;e007f=CANCEL TAG";
const STYLED_LETTERS = "aa=a;ba=o;17f=s;2b0=h;2b2=j;2b3=r;2b7=w;2b8=y;2e1=l;2e2=s;2e3=x;1d2c=A;1d2e=B;1d30=D;1d31=E;1d33=G;1d34=H;1d35=I;1d36=J;1d37=K;1d38=L;1d39=M;1d3a=N;1d3c=O;1d3e=P;1d3f=R;1d40=T;1d41=U;1d42=W;1d43=a;1d47=b;1d48=d;1d49=e;1d4d=g;1d4f=k;1d50=m;1d52=o;1d56=p;1d57=t;1d58=u;1d5b=v;1d62=i;1d63=r;1d64=u;1d65=v;1d9c=c;1da0=f;1dbb=z;2071=i;207f=n;2090=a;2091=e;2092=o;2093=x;2095=h;2096=k;2097=l;2098=m;2099=n;209a=p;209b=s;209c=t;209d=w;209e=y;209f=z;2102=C;210a=g;210b=H;210c=H;210d=H;210e=h;2110=I;2111=I;2112=L;2113=l;2115=N;2119=P;211a=Q;211b=R;211c=R;211d=R;2124=Z;2128=Z;212a=K;212c=B;212d=C;212f=e;2130=E;2131=F;2133=M;2134=o;2139=i;2145=D;2146=d;2147=e;2148=i;2149=j;2160=I;2164=V;2169=X;216c=L;216d=C;216e=D;216f=M;2170=i;2174=v;2179=x;217c=l;217d=c;217e=d;217f=m;249c=a;249d=b;249e=c;249f=d;24a0=e;24a1=f;24a2=g;24a3=h;24a4=i;24a5=j;24a6=k;24a7=l;24a8=m;24a9=n;24aa=o;24ab=p;24ac=q;24ad=r;24ae=s;24af=t;24b0=u;24b1=v;24b2=w;24b3=x;24b4=y;24b5=z;24b6=A;24b7=B;24b8=C;24b9=D;24ba=E;24bb=F;24bc=G;24bd=H;24be=I;24bf=J;24c0=K;24c1=L;24c2=M;24c3=N;24c4=O;24c5=P;24c6=Q;24c7=R;24c8=S;24c9=T;24ca=U;24cb=V;24cc=W;24cd=X;24ce=Y;24cf=Z;24d0=a;24d1=b;24d2=c;24d3=d;24d4=e;24d5=f;24d6=g;24d7=h;24d8=i;24d9=j;24da=k;24db=l;24dc=m;24dd=n;24de=o;24df=p;24e0=q;24e1=r;24e2=s;24e3=t;24e4=u;24e5=v;24e6=w;24e7=x;24e8=y;24e9=z;2c7c=j;2c7d=V;a7f1=S;a7f2=C;a7f3=F;a7f4=Q;ff21=A;ff22=B;ff23=C;ff24=D;ff25=E;ff26=F;ff27=G;ff28=H;ff29=I;ff2a=J;ff2b=K;ff2c=L;ff2d=M;ff2e=N;ff2f=O;ff30=P;ff31=Q;ff32=R;ff33=S;ff34=T;ff35=U;ff36=V;ff37=W;ff38=X;ff39=Y;ff3a=Z;ff41=a;ff42=b;ff43=c;ff44=d;ff45=e;ff46=f;ff47=g;ff48=h;ff49=i;ff4a=j;ff4b=k;ff4c=l;ff4d=m;ff4e=n;ff4f=o;ff50=p;ff51=q;ff52=r;ff53=s;ff54=t;ff55=u;ff56=v;ff57=w;ff58=x;ff59=y;ff5a=z;107a5=q;1ccd6=A;1ccd7=B;1ccd8=C;1ccd9=D;1ccda=E;1ccdb=F;1ccdc=G;1ccdd=H;1ccde=I;1ccdf=J;1cce0=K;1cce1=L;1cce2=M;1cce3=N;1cce4=O;1cce5=P;1cce6=Q;1cce7=R;1cce8=S;1cce9=T;1ccea=U;1cceb=V;1ccec=W;1cced=X;1ccee=Y;1ccef=Z;1d400=A;1d401=B;1d402=C;1d403=D;1d404=E;1d405=F;1d406=G;1d407=H;1d408=I;1d409=J;1d40a=K;1d40b=L;1d40c=M;1d40d=N;1d40e=O;1d40f=P;1d410=Q;1d411=R;1d412=S;1d413=T;1d414=U;1d415=V;1d416=W;1d417=X;1d418=Y;1d419=Z;1d41a=a;1d41b=b;1d41c=c;1d41d=d;1d41e=e;1d41f=f;1d420=g;1d421=h;1d422=i;1d423=j;1d424=k;1d425=l;1d426=m;1d427=n;1d428=o;1d429=p;1d42a=q;1d42b=r;1d42c=s;1d42d=t;1d42e=u;1d42f=v;1d430=w;1d431=x;1d432=y;1d433=z;1d434=A;1d435=B;1d436=C;1d437=D;1d438=E;1d439=F;1d43a=G;1d43b=H;1d43c=I;1d43d=J;1d43e=K;1d43f=L;1d440=M;1d441=N;1d442=O;1d443=P;1d444=Q;1d445=R;1d446=S;1d447=T;1d448=U;1d449=V;1d44a=W;1d44b=X;1d44c=Y;1d44d=Z;1d44e=a;1d44f=b;1d450=c;1d451=d;1d452=e;1d453=f;1d454=g;1d456=i;1d457=j;1d458=k;1d459=l;1d45a=m;1d45b=n;1d45c=o;1d45d=p;1d45e=q;1d45f=r;1d460=s;1d461=t;1d462=u;1d463=v;1d464=w;1d465=x;1d466=y;1d467=z;1d468=A;1d469=B;1d46a=C;1d46b=D;1d46c=E;1d46d=F;1d46e=G;1d46f=H;1d470=I;1d471=J;1d472=K;1d473=L;1d474=M;1d475=N;1d476=O;1d477=P;1d478=Q;1d479=R;1d47a=S;1d47b=T;1d47c=U;1d47d=V;1d47e=W;1d47f=X;1d480=Y;1d481=Z;1d482=a;1d483=b;1d484=c;1d485=d;1d486=e;1d487=f;1d488=g;1d489=h;1d48a=i;1d48b=j;1d48c=k;1d48d=l;1d48e=m;1d48f=n;1d490=o;1d491=p;1d492=q;1d493=r;1d494=s;1d495=t;1d496=u;1d497=v;1d498=w;1d499=x;1d49a=y;1d49b=z;1d49c=A;1d49e=C;1d49f=D;1d4a2=G;1d4a5=J;1d4a6=K;1d4a9=N;1d4aa=O;1d4ab=P;1d4ac=Q;1d4ae=S;1d4af=T;1d4b0=U;1d4b1=V;1d4b2=W;1d4b3=X;1d4b4=Y;1d4b5=Z;1d4b6=a;1d4b7=b;1d4b8=c;1d4b9=d;1d4bb=f;1d4bd=h;1d4be=i;1d4bf=j;1d4c0=k;1d4c1=l;1d4c2=m;1d4c3=n;1d4c5=p;1d4c6=q;1d4c7=r;1d4c8=s;1d4c9=t;1d4ca=u;1d4cb=v;1d4cc=w;1d4cd=x;1d4ce=y;1d4cf=z;1d4d0=A;1d4d1=B;1d4d2=C;1d4d3=D;1d4d4=E;1d4d5=F;1d4d6=G;1d4d7=H;1d4d8=I;1d4d9=J;1d4da=K;1d4db=L;1d4dc=M;1d4dd=N;1d4de=O;1d4df=P;1d4e0=Q;1d4e1=R;1d4e2=S;1d4e3=T;1d4e4=U;1d4e5=V;1d4e6=W;1d4e7=X;1d4e8=Y;1d4e9=Z;1d4ea=a;1d4eb=b;1d4ec=c;1d4ed=d;1d4ee=e;1d4ef=f;1d4f0=g;1d4f1=h;1d4f2=i;1d4f3=j;1d4f4=k;1d4f5=l;1d4f6=m;1d4f7=n;1d4f8=o;1d4f9=p;1d4fa=q;1d4fb=r;1d4fc=s;1d4fd=t;1d4fe=u;1d4ff=v;1d500=w;1d501=x;1d502=y;1d503=z;1d504=A;1d505=B;1d507=D;1d508=E;1d509=F;1d50a=G;1d50d=J;1d50e=K;1d50f=L;1d510=M;1d511=N;1d512=O;1d513=P;1d514=Q;1d516=S;1d517=T;1d518=U;1d519=V;1d51a=W;1d51b=X;1d51c=Y;1d51e=a;1d51f=b;1d520=c;1d521=d;1d522=e;1d523=f;1d524=g;1d525=h;1d526=i;1d527=j;1d528=k;1d529=l;1d52a=m;1d52b=n;1d52c=o;1d52d=p;1d52e=q;1d52f=r;1d530=s;1d531=t;1d532=u;1d533=v;1d534=w;1d535=x;1d536=y;1d537=z;1d538=A;1d539=B;1d53b=D;1d53c=E;1d53d=F;1d53e=G;1d540=I;1d541=J;1d542=K;1d543=L;1d544=M;1d546=O;1d54a=S;1d54b=T;1d54c=U;1d54d=V;1d54e=W;1d54f=X;1d550=Y;1d552=a;1d553=b;1d554=c;1d555=d;1d556=e;1d557=f;1d558=g;1d559=h;1d55a=i;1d55b=j;1d55c=k;1d55d=l;1d55e=m;1d55f=n;1d560=o;1d561=p;1d562=q;1d563=r;1d564=s;1d565=t;1d566=u;1d567=v;1d568=w;1d569=x;1d56a=y;1d56b=z;1d56c=A;1d56d=B;1d56e=C;1d56f=D;1d570=E;1d571=F;1d572=G;1d573=H;1d574=I;1d575=J;1d576=K;1d577=L;1d578=M;1d579=N;1d57a=O;1d57b=P;1d57c=Q;1d57d=R;1d57e=S;1d57f=T;1d580=U;1d581=V;1d582=W;1d583=X;1d584=Y;1d585=Z;1d586=a;1d587=b;1d588=c;1d589=d;1d58a=e;1d58b=f;1d58c=g;1d58d=h;1d58e=i;1d58f=j;1d590=k;1d591=l;1d592=m;1d593=n;1d594=o;1d595=p;1d596=q;1d597=r;1d598=s;1d599=t;1d59a=u;1d59b=v;1d59c=w;1d59d=x;1d59e=y;1d59f=z;1d5a0=A;1d5a1=B;1d5a2=C;1d5a3=D;1d5a4=E;1d5a5=F;1d5a6=G;1d5a7=H;1d5a8=I;1d5a9=J;1d5aa=K;1d5ab=L;1d5ac=M;1d5ad=N;1d5ae=O;1d5af=P;1d5b0=Q;1d5b1=R;1d5b2=S;1d5b3=T;1d5b4=U;1d5b5=V;1d5b6=W;1d5b7=X;1d5b8=Y;1d5b9=Z;1d5ba=a;1d5bb=b;1d5bc=c;1d5bd=d;1d5be=e;1d5bf=f;1d5c0=g;1d5c1=h;1d5c2=i;1d5c3=j;1d5c4=k;1d5c5=l;1d5c6=m;1d5c7=n;1d5c8=o;1d5c9=p;1d5ca=q;1d5cb=r;1d5cc=s;1d5cd=t;1d5ce=u;1d5cf=v;1d5d0=w;1d5d1=x;1d5d2=y;1d5d3=z;1d5d4=A;1d5d5=B;1d5d6=C;1d5d7=D;1d5d8=E;1d5d9=F;1d5da=G;1d5db=H;1d5dc=I;1d5dd=J;1d5de=K;1d5df=L;1d5e0=M;1d5e1=N;1d5e2=O;1d5e3=P;1d5e4=Q;1d5e5=R;1d5e6=S;1d5e7=T;1d5e8=U;1d5e9=V;1d5ea=W;1d5eb=X;1d5ec=Y;1d5ed=Z;1d5ee=a;1d5ef=b;1d5f0=c;1d5f1=d;1d5f2=e;1d5f3=f;1d5f4=g;1d5f5=h;1d5f6=i;1d5f7=j;1d5f8=k;1d5f9=l;1d5fa=m;1d5fb=n;1d5fc=o;1d5fd=p;1d5fe=q;1d5ff=r;1d600=s;1d601=t;1d602=u;1d603=v;1d604=w;1d605=x;1d606=y;1d607=z;1d608=A;1d609=B;1d60a=C;1d60b=D;1d60c=E;1d60d=F;1d60e=G;1d60f=H;1d610=I;1d611=J;1d612=K;1d613=L;1d614=M;1d615=N;1d616=O;1d617=P;1d618=Q;1d619=R;1d61a=S;1d61b=T;1d61c=U;1d61d=V;1d61e=W;1d61f=X;1d620=Y;1d621=Z;1d622=a;1d623=b;1d624=c;1d625=d;1d626=e;1d627=f;1d628=g;1d629=h;1d62a=i;1d62b=j;1d62c=k;1d62d=l;1d62e=m;1d62f=n;1d630=o;1d631=p;1d632=q;1d633=r;1d634=s;1d635=t;1d636=u;1d637=v;1d638=w;1d639=x;1d63a=y;1d63b=z;1d63c=A;1d63d=B;1d63e=C;1d63f=D;1d640=E;1d641=F;1d642=G;1d643=H;1d644=I;1d645=J;1d646=K;1d647=L;1d648=M;1d649=N;1d64a=O;1d64b=P;1d64c=Q;1d64d=R;1d64e=S;1d64f=T;1d650=U;1d651=V;1d652=W;1d653=X;1d654=Y;1d655=Z;1d656=a;1d657=b;1d658=c;1d659=d;1d65a=e;1d65b=f;1d65c=g;1d65d=h;1d65e=i;1d65f=j;1d660=k;1d661=l;1d662=m;1d663=n;1d664=o;1d665=p;1d666=q;1d667=r;1d668=s;1d669=t;1d66a=u;1d66b=v;1d66c=w;1d66d=x;1d66e=y;1d66f=z;1d670=A;1d671=B;1d672=C;1d673=D;1d674=E;1d675=F;1d676=G;1d677=H;1d678=I;1d679=J;1d67a=K;1d67b=L;1d67c=M;1d67d=N;1d67e=O;1d67f=P;1d680=Q;1d681=R;1d682=S;1d683=T;1d684=U;1d685=V;1d686=W;1d687=X;1d688=Y;1d689=Z;1d68a=a;1d68b=b;1d68c=c;1d68d=d;1d68e=e;1d68f=f;1d690=g;1d691=h;1d692=i;1d693=j;1d694=k;1d695=l;1d696=m;1d697=n;1d698=o;1d699=p;1d69a=q;1d69b=r;1d69c=s;1d69d=t;1d69e=u;1d69f=v;1d6a0=w;1d6a1=x;1d6a2=y;1d6a3=z;1f110=A;1f111=B;1f112=C;1f113=D;1f114=E;1f115=F;1f116=G;1f117=H;1f118=I;1f119=J;1f11a=K;1f11b=L;1f11c=M;1f11d=N;1f11e=O;1f11f=P;1f120=Q;1f121=R;1f122=S;1f123=T;1f124=U;1f125=V;1f126=W;1f127=X;1f128=Y;1f129=Z;1f12b=C;1f12c=R;1f130=A;1f131=B;1f132=C;1f133=D;1f134=E;1f135=F;1f136=G;1f137=H;1f138=I;1f139=J;1f13a=K;1f13b=L;1f13c=M;1f13d=N;1f13e=O;1f13f=P;1f140=Q;1f141=R;1f142=S;1f143=T;1f144=U;1f145=V;1f146=W;1f147=X;1f148=Y;1f149=Z;1f150=A;1f151=B;1f152=C;1f153=D;1f154=E;1f155=F;1f156=G;1f157=H;1f158=I;1f159=J;1f15a=K;1f15b=L;1f15c=M;1f15d=N;1f15e=O;1f15f=P;1f160=Q;1f161=R;1f162=S;1f163=T;1f164=U;1f165=V;1f166=W;1f167=X;1f168=Y;1f169=Z;1f170=A;1f171=B;1f172=C;1f173=D;1f174=E;1f175=F;1f176=G;1f177=H;1f178=I;1f179=J;1f17a=K;1f17b=L;1f17c=M;1f17d=N;1f17e=O;1f17f=P;1f180=Q;1f181=R;1f182=S;1f183=T;1f184=U;1f185=V;1f186=W;1f187=X;1f188=Y;1f189=Z";
const LETTER_MARKS = "363=a;364=e;365=i;366=o;367=u;368=c;369=d;36a=h;36b=m;36c=r;36d=t;36e=v;36f=x;1abf=w;1dca=r;1dda=g;1ddb=g;1ddc=k;1ddd=l;1dde=l;1ddf=m;1de0=n;1de1=n;1de2=r;1de4=s;1de6=z;1de8=b;1deb=f;1dee=p;1df1=w";
const widthOf = (point) => point > 65535 ? 2 : 1;
const isBetween = (point, first, last) => point >= first && point <= last;
function pointAt(text, index) {
	return index < text.length ? text.codePointAt(index) : -1;
}
function pointBefore(text, index) {
	if (index <= 0) return -1;
	const pair = index > 1 ? text.codePointAt(index - 2) : 0;
	return pair > 65535 ? pair : text.charCodeAt(index - 1);
}
function pointBeside(text, index, direction) {
	return direction > 0 ? pointAt(text, index) : pointBefore(text, index);
}
function pointPast(text, index, direction, most, skipped) {
	for (let at = index, count = 0; count <= most; count++) {
		const point = pointBeside(text, at, direction);
		if (!skipped(point)) return point;
		at += direction * widthOf(point);
	}
	return -1;
}
function pointsOf(text) {
	return Array.from(text, (character) => character.codePointAt(0));
}
function notationOf(point) {
	return `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
}
// src/unicode/point-set.ts
const CODE_SPACE = 1114112;
function decodeRanges(encoded) {
	let bound = 0;
	const bounds = encoded.split(" ").map((distance) => bound += parseInt(distance, 36));
	return bounds.flatMap((start, index) => index % 2 === 0 ? [[start, bounds[index + 1]]] : []);
}
const escapeUnit = (unit) => "\\u" + unit.toString(16).padStart(4, "0");
const leadingUnit = (point) => String.fromCodePoint(point).charCodeAt(0);
var PointSet = class {
	constructor(...tables) {
		this.tables = tables;
	}
	has(point) {
		return point !== -1 && (this.members ?? this.decode())[point] === 1;
	}
	next(text, from) {
		const pattern = this.firstUnits ??= this.compile();
		pattern.lastIndex = from;
		while (pattern.test(text)) {
			const index = pattern.lastIndex - 1;
			const point = text.codePointAt(index);
			if (point < 55296 || this.has(point)) return index;
			pattern.lastIndex = index + widthOf(point);
		}
		return -1;
	}
	decode() {
		this.members = new Uint8Array(CODE_SPACE);
		for (const [start, end] of this.tables.flatMap(decodeRanges)) this.members.fill(1, start, end);
		return this.members;
	}
	compile() {
		const span = (first, last) => `${escapeUnit(first)}-${escapeUnit(last)}`;
		const members = this.tables.flatMap(decodeRanges);
		const ranges = members.map(([start, end]) => (start <= 65535 ? span(start, Math.min(end - 1, 65535)) : "") + (end > 65536 ? span(leadingUnit(Math.max(start, 65536)), leadingUnit(end - 1)) : ""));
		const isPlain = ([start, end]) => start < 127 && end > 32 || start < 11 && end > 9;
		const guard = members.some(isPlain) ? "[^]" : "[^\\t\\n -~]";
		return new RegExp(`${guard}(?<=[${ranges.join("")}])`, "g");
	}
};
// src/unicode/candidates.ts
const CANDIDATES = new PointSet(CANDIDATE, UNASSIGNED);
const UNASSIGNED_POINTS = new PointSet(UNASSIGNED);
function isCandidate(point) {
	return CANDIDATES.has(point);
}
function nextCandidate(text, from) {
	let index = CANDIDATES.next(text, from);
	while (index >= 0 && isCrlf(text, index)) index = CANDIDATES.next(text, index + 2);
	return index;
}
function isCrlf(text, index) {
	return text.charCodeAt(index) === 13 && text.charCodeAt(index + 1) === 10;
}
function mayConceal(text) {
	return nextCandidate(text, 0) >= 0;
}
const isDirectionMark = (point) => point === 8206 || point === 8207 || point === 1564;
const isBidiControl = (point) => isDirectionMark(point) || isBetween(point, 8234, 8238) || isBetween(point, 8294, 8297);
const isSelector = (point) => isBetween(point, 65024, 65039) || isBetween(point, 917760, 917999) || isBetween(point, 6155, 6159) && point !== 6158;
const isNoncharacter = (point) => isBetween(point, 64976, 65007) || (point & 65534) === 65534;
const isSurrogate = (point) => isBetween(point, 55296, 57343);
const isPrivateUse = (point) => isBetween(point, 57344, 63743) || point >= 983040 && !isNoncharacter(point);
const isUndefined = (point) => isPrivateUse(point) || UNASSIGNED_POINTS.has(point);
const isSeparator = (point) => isBetween(point, 11, 13) || point === 133 || point === 8232 || point === 8233;
function kindOf(point) {
	if (isBetween(point, 917504, 917631)) return "tag";
	if (point < 160 || isSeparator(point) || isSurrogate(point) || isNoncharacter(point)) return "control";
	if (isSelector(point)) return "selector";
	if (isBidiControl(point)) return "bidi";
	if (isPrivateUse(point)) return "private";
	return UNASSIGNED_POINTS.has(point) ? "unassigned" : "invisible";
}
// src/unicode/splice.ts
const BATCH = 4096;
function splice(text, spans, replace) {
	let result = "";
	let parts = [];
	let from = 0;
	for (const span of spans) {
		if (parts.push(text.slice(from, span.start), replace(span)) >= BATCH) {
			result += parts.join("");
			parts = [];
		}
		from = span.end;
	}
	return result + parts.join("") + text.slice(from);
}
// src/unicode/reveal.ts
function* candidatesFrom(text, first) {
	for (let start = first; start >= 0;) {
		const end = start + widthOf(pointAt(text, start));
		yield {
			start,
			end
		};
		start = CANDIDATES.next(text, end);
	}
}
function respell(text, spell) {
	const first = CANDIDATES.next(text, 0);
	return first < 0 ? text : splice(text, candidatesFrom(text, first), spell);
}
function reveal(text) {
	return respell(text, ({ start }) => `<${notationOf(pointAt(text, start))}>`);
}
function escapeConcealed(json) {
	const escape = (index) => "\\u" + json.charCodeAt(index).toString(16).padStart(4, "0");
	return respell(json, ({ start, end }) => escape(start) + (end - start > 1 ? escape(start + 1) : ""));
}
function excerpt(text, length) {
	if (text.length <= length) return text;
	if (length < 1) return "";
	const splitsPair = (text.codePointAt(length - 2) ?? 0) > 65535;
	return `${text.slice(0, length - (splitsPair ? 2 : 1))}\u2026`;
}
Object.defineProperty(exports, "CANDIDATE_NAMES", {
	enumerable: true,
	get: function() {
		return CANDIDATE_NAMES;
	}
});
Object.defineProperty(exports, "CASED", {
	enumerable: true,
	get: function() {
		return CASED;
	}
});
Object.defineProperty(exports, "CJK", {
	enumerable: true,
	get: function() {
		return CJK;
	}
});
Object.defineProperty(exports, "DIGIT", {
	enumerable: true,
	get: function() {
		return DIGIT;
	}
});
Object.defineProperty(exports, "EMOJI_BASE", {
	enumerable: true,
	get: function() {
		return EMOJI_BASE;
	}
});
Object.defineProperty(exports, "EXCERPT_LENGTH", {
	enumerable: true,
	get: function() {
		return EXCERPT_LENGTH;
	}
});
Object.defineProperty(exports, "IDEOGRAPH", {
	enumerable: true,
	get: function() {
		return IDEOGRAPH;
	}
});
Object.defineProperty(exports, "IGNORABLE", {
	enumerable: true,
	get: function() {
		return IGNORABLE;
	}
});
Object.defineProperty(exports, "JOINING", {
	enumerable: true,
	get: function() {
		return JOINING;
	}
});
Object.defineProperty(exports, "LATIN", {
	enumerable: true,
	get: function() {
		return LATIN;
	}
});
Object.defineProperty(exports, "LETTER", {
	enumerable: true,
	get: function() {
		return LETTER;
	}
});
Object.defineProperty(exports, "LETTER_MARKS", {
	enumerable: true,
	get: function() {
		return LETTER_MARKS;
	}
});
Object.defineProperty(exports, "LOOK_ALIKE", {
	enumerable: true,
	get: function() {
		return LOOK_ALIKE;
	}
});
Object.defineProperty(exports, "MARK", {
	enumerable: true,
	get: function() {
		return MARK;
	}
});
Object.defineProperty(exports, "MAX_ARCHIVE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_ARCHIVE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_ARCHIVE_ENTRIES", {
	enumerable: true,
	get: function() {
		return MAX_ARCHIVE_ENTRIES;
	}
});
Object.defineProperty(exports, "MAX_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FILE_BYTES;
	}
});
Object.defineProperty(exports, "MAX_FIXED_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_FIXED_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_FOLDED_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_FOLDED_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_HITS", {
	enumerable: true,
	get: function() {
		return MAX_HITS;
	}
});
Object.defineProperty(exports, "MAX_HITS_IN_SCAN", {
	enumerable: true,
	get: function() {
		return MAX_HITS_IN_SCAN;
	}
});
Object.defineProperty(exports, "MAX_INFLATED_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_INFLATED_BYTES;
	}
});
Object.defineProperty(exports, "MAX_INFLATED_BYTES_AT_ANY_RATIO", {
	enumerable: true,
	get: function() {
		return MAX_INFLATED_BYTES_AT_ANY_RATIO;
	}
});
Object.defineProperty(exports, "MAX_LISTED", {
	enumerable: true,
	get: function() {
		return MAX_LISTED;
	}
});
Object.defineProperty(exports, "MAX_SCRIPT_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_SCRIPT_LENGTH;
	}
});
Object.defineProperty(exports, "MAX_VALUES", {
	enumerable: true,
	get: function() {
		return MAX_VALUES;
	}
});
Object.defineProperty(exports, "NOTABLE", {
	enumerable: true,
	get: function() {
		return NOTABLE;
	}
});
Object.defineProperty(exports, "NUMBER_SIGN", {
	enumerable: true,
	get: function() {
		return NUMBER_SIGN;
	}
});
Object.defineProperty(exports, "PARSE_MILLISECONDS", {
	enumerable: true,
	get: function() {
		return PARSE_MILLISECONDS;
	}
});
Object.defineProperty(exports, "PARSE_MILLISECONDS_PER_MILLION", {
	enumerable: true,
	get: function() {
		return PARSE_MILLISECONDS_PER_MILLION;
	}
});
Object.defineProperty(exports, "PointSet", {
	enumerable: true,
	get: function() {
		return PointSet;
	}
});
Object.defineProperty(exports, "RIGHT_TO_LEFT", {
	enumerable: true,
	get: function() {
		return RIGHT_TO_LEFT;
	}
});
Object.defineProperty(exports, "STYLED", {
	enumerable: true,
	get: function() {
		return STYLED;
	}
});
Object.defineProperty(exports, "STYLED_LETTERS", {
	enumerable: true,
	get: function() {
		return STYLED_LETTERS;
	}
});
Object.defineProperty(exports, "UNASSIGNED", {
	enumerable: true,
	get: function() {
		return UNASSIGNED;
	}
});
Object.defineProperty(exports, "UNSPACED", {
	enumerable: true,
	get: function() {
		return UNSPACED;
	}
});
Object.defineProperty(exports, "UPPERCASE", {
	enumerable: true,
	get: function() {
		return UPPERCASE;
	}
});
Object.defineProperty(exports, "VIRAMA", {
	enumerable: true,
	get: function() {
		return VIRAMA;
	}
});
Object.defineProperty(exports, "WHITE_SPACE", {
	enumerable: true,
	get: function() {
		return WHITE_SPACE;
	}
});
Object.defineProperty(exports, "decodeRanges", {
	enumerable: true,
	get: function() {
		return decodeRanges;
	}
});
Object.defineProperty(exports, "escapeConcealed", {
	enumerable: true,
	get: function() {
		return escapeConcealed;
	}
});
Object.defineProperty(exports, "excerpt", {
	enumerable: true,
	get: function() {
		return excerpt;
	}
});
Object.defineProperty(exports, "isBetween", {
	enumerable: true,
	get: function() {
		return isBetween;
	}
});
Object.defineProperty(exports, "isBidiControl", {
	enumerable: true,
	get: function() {
		return isBidiControl;
	}
});
Object.defineProperty(exports, "isCandidate", {
	enumerable: true,
	get: function() {
		return isCandidate;
	}
});
Object.defineProperty(exports, "isCrlf", {
	enumerable: true,
	get: function() {
		return isCrlf;
	}
});
Object.defineProperty(exports, "isDirectionMark", {
	enumerable: true,
	get: function() {
		return isDirectionMark;
	}
});
Object.defineProperty(exports, "isNoncharacter", {
	enumerable: true,
	get: function() {
		return isNoncharacter;
	}
});
Object.defineProperty(exports, "isPrivateUse", {
	enumerable: true,
	get: function() {
		return isPrivateUse;
	}
});
Object.defineProperty(exports, "isSelector", {
	enumerable: true,
	get: function() {
		return isSelector;
	}
});
Object.defineProperty(exports, "isSeparator", {
	enumerable: true,
	get: function() {
		return isSeparator;
	}
});
Object.defineProperty(exports, "isSurrogate", {
	enumerable: true,
	get: function() {
		return isSurrogate;
	}
});
Object.defineProperty(exports, "isUndefined", {
	enumerable: true,
	get: function() {
		return isUndefined;
	}
});
Object.defineProperty(exports, "kindOf", {
	enumerable: true,
	get: function() {
		return kindOf;
	}
});
Object.defineProperty(exports, "mayConceal", {
	enumerable: true,
	get: function() {
		return mayConceal;
	}
});
Object.defineProperty(exports, "nextCandidate", {
	enumerable: true,
	get: function() {
		return nextCandidate;
	}
});
Object.defineProperty(exports, "notationOf", {
	enumerable: true,
	get: function() {
		return notationOf;
	}
});
Object.defineProperty(exports, "pointAt", {
	enumerable: true,
	get: function() {
		return pointAt;
	}
});
Object.defineProperty(exports, "pointBefore", {
	enumerable: true,
	get: function() {
		return pointBefore;
	}
});
Object.defineProperty(exports, "pointBeside", {
	enumerable: true,
	get: function() {
		return pointBeside;
	}
});
Object.defineProperty(exports, "pointPast", {
	enumerable: true,
	get: function() {
		return pointPast;
	}
});
Object.defineProperty(exports, "pointsOf", {
	enumerable: true,
	get: function() {
		return pointsOf;
	}
});
Object.defineProperty(exports, "reveal", {
	enumerable: true,
	get: function() {
		return reveal;
	}
});
Object.defineProperty(exports, "splice", {
	enumerable: true,
	get: function() {
		return splice;
	}
});
Object.defineProperty(exports, "widthOf", {
	enumerable: true,
	get: function() {
		return widthOf;
	}
});
