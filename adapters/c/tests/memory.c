// What the library does with memory: when there is too little, and after it held secrets. It needs glibc.

#define _GNU_SOURCE
#include <errno.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

enum { CURVE = NP_CURVE_ALT_BN128, TERMS = 40, STACK = 256 << 10 };

static size_t used, limit = SIZE_MAX, freed_hash;

void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

// These take the place of the C library's, for the Rust code too.
void *memalign(size_t alignment, size_t size) {
    void *block = used > limit || size > limit - used ? NULL : __libc_memalign(alignment, size);
    used += malloc_usable_size(block);
    return block ? memset(block, 0, malloc_usable_size(block)) : NULL;
}

void free(void *block) {
    size_t size = malloc_usable_size(block);
    for (size_t i = 0; freed_hash && i < size; i++) {
        freed_hash = (freed_hash * 0x9e3779b9 + ((uint8_t *)block)[i] * 2) | 1;
    }
    used -= size;
    __libc_free(block);
}

void *malloc(size_t size) { return memalign(16, size); }
void *calloc(size_t count, size_t size) { return memalign(16, count * size); }
int posix_memalign(void **block, size_t alignment, size_t size) { return (*block = memalign(alignment, size)) ? 0 : ENOMEM; }

void *realloc(void *old, size_t size) {
    void *block = memalign(16, size);
    if (block && old) {
        memcpy(block, old, size < malloc_usable_size(old) ? size : malloc_usable_size(old));
        free(old);
    }
    return block;
}

static uint8_t scalars[TERMS * 32], g1[TERMS * 64], g2[TERMS * 128], out[128];
static const uint8_t *messages[TERMS];
static size_t lens[TERMS];

static void make_inputs(uint8_t seed) {
    OK(np_point_generator(CURVE, NP_G1, g1, 64));
    OK(np_point_generator(CURVE, NP_G2, g2, 128));
    for (size_t i = 0; i < TERMS; i++) {
        messages[i] = scalars + 32 * i, lens[i] = 32;
        OK(np_bls_derive_key(CURVE, g1, 64, &seed, 1, scalars + 32 * i, 32));
        scalars[32 * i + 31] = (uint8_t)i;
    }
    OK(np_point_mul(CURVE, NP_G1, g1, 64, scalars, 32, g1, 64));
    OK(np_point_mul(CURVE, NP_G2, g2, 128, scalars, 32, g2, 128));
    for (size_t i = 1; i < TERMS; i++) {
        memcpy(g1 + 64 * i, g1, 64);
        memcpy(g2 + 128 * i, g2, 128);
    }
}

enum { WIPING = 12, CALLS = 16 };

// The first WIPING of them leave nothing behind.
static NpStatus call(int number) {
    switch (number) {
    case 0: return np_point_convert(CURVE, NP_G2, g2, 128, out, 64);
    case 1: return np_point_add(CURVE, NP_G2, g2, 128, g2, 128, out, 128);
    case 2: return np_point_negate(CURVE, NP_G1, g1, 64, out, 64);
    case 3: return np_point_mul(CURVE, NP_G2, g2, 128, scalars, 32, out, 128);
    case 4: return np_msm(CURVE, NP_G1, g1, sizeof g1, scalars, sizeof scalars, TERMS, out, 64);
    case 5: return np_hash_to_curve(CURVE, NP_G1, NP_HASH_SHA256, scalars, 32, TEXT("domain"), out, 64);
    case 6: return np_pairing_check(CURVE, g1, 64, g2, 128, 1);
    case 7: return np_bls_derive_key(CURVE, scalars, 32, NULL, 0, out, 32);
    case 8: return np_bls_public_key(CURVE, scalars, 32, out, 128);
    case 9: return np_bls_sign(CURVE, NP_BLS_AUGMENTED, scalars, 32, TEXT("message"), out, 64);
    case 10: return np_bls_prove_possession(CURVE, scalars, 32, out, 64);
    case 11: return np_msm_vartime(CURVE, NP_G2, g2, sizeof g2, scalars, sizeof scalars, TERMS, out, 128);
    case 12: return np_bls_verify_possession(CURVE, g2, 128, g1, 64);
    case 13: return np_bls_aggregate(CURVE, g1, sizeof g1, TERMS, out, 64);
    case 14: return np_bls_verify_shared(CURVE, g2, sizeof g2, TEXT("message"), g1, 64, TERMS);
    default: return np_bls_verify_distinct(CURVE, NP_BLS_BASIC, g2, sizeof g2, messages, lens, g1, 64, TERMS);
    }
}

static void check_every_limit(void) {
    for (int number = 0; number < CALLS; number++) {
        NpStatus expected = call(number), found = NP_ERROR_OUT_OF_MEMORY;
        int tries = 0;
        for (size_t room = 0; found == NP_ERROR_OUT_OF_MEMORY; room += room / 2 + 64, tries++) {
            limit = used + room;
            found = call(number);
            limit = SIZE_MAX;
        }
        EXPECT(expected, found);
        HOLDS(tries > 1 && expected <= NP_ERROR_CHECK_FAILED);
    }
}

// Zeros are the identity, and cost no memory here.
static void check_long_list(void) {
    size_t count = 10 * 1000 * 1000;
    uint8_t *list = mmap(NULL, count * 64, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    HOLDS(list != MAP_FAILED);
    limit = used + (16 << 20);
    EXPECT(NP_ERROR_OUT_OF_MEMORY, np_msm_vartime(CURVE, NP_G1, list, count * 64, list, count * 32, count, out, 64));
    list[63] = 1;
    EXPECT(NP_ERROR_NOT_ON_CURVE, np_msm_vartime(CURVE, NP_G1, list, count * 64, list, count * 32, count, out, 64));
    EXPECT(NP_ERROR_NOT_ON_CURVE, np_bls_aggregate(CURVE, list, count * 64, count, out, 64));
    limit = SIZE_MAX;
}

// Hashes the stack below the caller, and clears it.
__attribute__((noinline)) static size_t take_dead_stack(void) {
    uint8_t area[STACK];
    size_t hash = 0;
    __asm__ volatile("" : : "r"(area) : "memory");
    for (size_t i = 0; i < STACK; i++) {
        hash = hash * 0x9e3779b9 + area[i];
    }
    explicit_bzero(area, STACK);
    return hash;
}

// The check must catch this.
static void leak(void) {
    void *volatile block = memcpy(malloc(sizeof scalars), scalars, sizeof scalars);
    free(block);
}

// Two copies of the process differ in nothing but their secrets.
static void check_residue(void) {
    static size_t (*left)[WIPING + 1][2], seed;
    left = mmap(NULL, 2 * sizeof *left, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (seed = 0; seed < 2; seed++) {
        if (fork() == 0) {
            make_inputs((uint8_t)seed);
            size_t own[WIPING + 1][2];
            for (int number = 0; number <= WIPING; number++) {
                take_dead_stack();
                freed_hash = 1;
                number == WIPING ? leak() : (void)call(number);
                own[number][0] = take_dead_stack();
                own[number][1] = freed_hash;
            }
            memcpy(left[seed], own, sizeof own);
            _exit(0);
        }
        static int status;
        HOLDS(wait(&status) > 0 && status == 0);
    }
    for (int number = 0; number <= WIPING; number++) {
        bool stack = left[0][number][0] != left[1][number][0], heap = left[0][number][1] != left[1][number][1];
        if (number == WIPING ? !heap : stack || heap) {
            fprintf(stderr, "call %d: the stacks differ: %d, the freed blocks differ: %d\n", number, stack, heap);
            exit(EXIT_FAILURE);
        }
    }
}

int main(void) {
    make_inputs(9);
    check_every_limit();
    check_long_list();
    check_residue();
    return EXIT_SUCCESS;
}
