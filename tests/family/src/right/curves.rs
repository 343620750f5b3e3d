//! Pereira et al.'s family, with parameters from J08nY/std-curves.
//!
//! After each curve come digests of its two primes, of e(g1, g2) with the exact exponent, and of e(g1, g2) with
//! Fuentes-Castañeda's. A textbook affine pairing computed the values.

family_curve! {
    bn158 { u: "-0x4010000001", b: 17, xi: 4, g1: ["-0x1", "0x4"], g2: [
        [
            "0xf0a5f3818d004ee6e0a12e5de6fcbba1032accf",
            "0x160aab74b4428342a71ec36da3021f68d37c48a9",
        ],
        [
            "0x22fcba3ad4aae30494037116fddfdcee36ab4973",
            "0x3da558bfa23060ef708d7a218681c606442be15",
        ],
    ] },
    ["018fbf636111424d9cc7c7801c9c8d76", "343db0fc621d73a37dd71f952fa79480", "7052a190dcdcbdc5babc9eead23c97fd"]
}
family_curve! {
    bn190 { u: "-0x400000c00001", b: 4097, xi: 64, g1: ["-0x1", "0x40"], g2: [
        [
            "0x9de9acc0fae22a97f420cb9ff64073f17015191c29d98eb",
            "0xbec72e7c57641897e8f036bf0935a047bb5f1de556bf8df",
        ],
        [
            "0x1088cde707812ed733ce5062ccb54c4fbc3a0d5934aa88f9",
            "0xa6c6cca1ab4d700306749e3f049bd928c30b4f1732fed95",
        ],
    ] },
    ["331962176835ef678c9f189265d2694d", "ef3c06fa33afa84ad06dda368be93874", "2e6f6db183aa900a81551653b9c60347"]
}
family_curve! {
    bn222 { u: "0x3ff00000000001", b: 257, xi: 16, g1: ["-0x1", "0x10"], g2: [
        [
            "0x149ed848bf543d3c28218b2048cd9ca6be858168a411f61cd90a7bc5",
            "0x1a1b98e924e89867f67b5848c493a7c8936e616bc131fbecf0d6c974",
        ],
        [
            "0x118f8a67be64190032a9924caf25226e1e0b223771dea4539c3af33",
            "0xd67327880ebdbfca4af393883671fc6234a530305f37c53c95e04c5",
        ],
    ] },
    ["85cace7f02dc402560dfbdb276c52eb6", "20d1dd8e680d9fb055e00cb1de162cfd", "1b124a13ef387c3474dfcc15584f6bfb"]
}
family_curve! {
    bn254 { u: "-0x4080000000000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x61a10bb519eb62feb8d8c7e8c61edb6a4648bbb4898bf0d91ee4224c803fb2b",
            "0x516aaf9ba737833310aa78c5982aa5b1f4d746bae3784b70d8c34c1e7d54cf3",
        ],
        [
            "0x21897a06baf93439a90e096698c822329bd0ae6bdbe09bd19f0e07891cd2b9a",
            "0xebb2b0e7c8b15268f6d4456f5f38d37b09006ffd739c9578a2d1aec6b3ace9b",
        ],
    ] },
    ["ff3dc24b1b39f676bcee70b71e0617b4", "463a67a40f3af5a513636ae9dd485c12", "17b6c86b74ca5adf391ef3630f64dbed"]
}
family_curve! {
    bn286 { u: "-0x400400004000000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x53e6c2005647b02c8b6495359a99a244595890a5a46e458f9d785bedae58a8d172a59f",
            "0x97e7854fcbc1a6c2dc584e513c560d45d47555170423a58b8d46955b6f766a56843b0a3",
        ],
        [
            "0x1f3140102c724cfaef589ce1bffd42320dfede2089fcaeeaa8564fa3e6fb23798616aecd",
            "0x22043b9b72404714410e17d7fbe45465177dab9531ef5ca38e91037d0f13e8f0cfbef895",
        ],
    ] },
    ["f0119cbce1230619def0e0c7e8dc75ea", "7bfe23c477626eccca909ce7e30b9962", "ccb214eeef3edbfbf67e22914b0ad48c"]
}
family_curve! {
    bn318 { u: "0x40004000000000000003", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x819a501a767b2127333e713598f249e8da824a60a0d098dd1cd6834b2c26c067583cdbbec76cbfe",
            "0x194257dd5b0faa848322ef84dfbea8b0c38563f2366f5d17de688c89e4a058e50dacd949388e2887",
        ],
        [
            "0x23b561ec7688244ae9fb801a94674f54403313b07a1944c7f0a69151deb8b3929ce988a4c7524491",
            "0x18e2fc17b3f834a48f41912b24ef0d62f8d94abd8adf291e9728078aa81743eee37cafe67d37e73e",
        ],
    ] },
    ["475267f02e2343bd6b449642f3a4ceea", "8fe315050eeea610f5f39f00d8fdbe66", "21e877cdc2a116a0b9f60782cba162a4"]
}
family_curve! {
    bn350 { u: "-0x3fffe00000000010000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x145709ac417c9137f33078426944d16fe6d5708214319f3f72eb840af5ef47a8a14418a4c75b4c39fbb2035d",
            "0xa43ddfec3c8259d7fa39fec057687db47a31103c9a5454e47825e47905f6510f50d20b6994f934d4ffbd357",
        ],
        [
            "0x190ced3eecda3291d9f28867fa2c72e689a498c237d041163e81c9bdf982ab0279f2b60ac698624ef21157ce",
            "0x12180626319ae8914309c1c2caba0f05d79f819354b54dc3d71a9b126fa3266a94ccabe3d7277122bfc4d350",
        ],
    ] },
    ["7af59733848642cdce7917c48e0abfe1", "0b71472b2dc88999e3b8fed7069f5006", "8e788f52c0350d2613d4e40786e04024"]
}
family_curve! {
    bn382 { u: "-0x400011000000000000000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x48ce504c7e3dd505abf57aeff587878bec2344aee11e45a193257ef2a4e33c2e076f89bb4f3d2bc006dea03475b350e",
            "0x1602e53ca16fb62097cf2f090191dfd3ffbf2eff2d98f82ebc443eaf92c65f07d4750825a96e5e52ef813b9e3a97ce05",
        ],
        [
            "0x1b4e6e46d5858853880c5594d4eb3f26643d7f12a1ab1e7a572ac46e6ca3ffdbfe75ba5ebbf98225d2b4dab84a318815",
            "0x99df92a7c218b45fc2d896fdf5eb97294e3a82e1be8b1576aaaee24f7cc79098c6bf5bc35e93f06ac0817c634738ee0",
        ],
    ] },
    ["55c400d246bb9b3207d69e2c5b1eb882", "046cb953261a467d98b90b0cfe52ac10", "581fbe193f044788727657f6eeaf4c80"]
}
family_curve! {
    bn414 { u: "-0x40000fffffff80000000000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x15ca27f871f84daaa05ef357ba731d2391d98ff421a1e0416c1d85d6a5f5964ba3eb6adff2e2c7fb1c8c89ef1860097306f84a56",
            "0x1c022acb6c8c29f7deed025715db21453a45195d6c461a67e393d3cdcfb689043758c51d5d82eb3e2c5d9272a04ff186b2cd4365",
        ],
        [
            "0x1826f545af590712f59e06a77845d0a2efb7dd0142f65ad4463e7d6d9d1d7cb8b4bda5f84b9da5437bf226ad5f47c74d7b88d1dd",
            "0xc69a3583c502611bed96bcba386e855fcd8448921de50c5001e77b5e8b6c7e7cf8d57f7e9eec23f5362ded163f5e8a22f7a8803",
        ],
    ] },
    ["f126280db7e72575cfebfc4960138453", "f10be9fd62a164b123dcd82db19607a7", "74fa3f065b495546ebbb3274a20b1095"]
}
family_curve! {
    bn446 { u: "0x4000000000000000001000000001", b: 257, xi: 16, g1: ["-0x1", "0x10"], g2: [
        [
            "0x1dfcebae017ec74d18bfcf2cabb36b7b53b64ad3de65b2e1f7991a38adb90be52ff2ac01b15eddaaeb92de6338a40f24a5052a3bba1f755d",
            "0x4cc6e0e84fc2fe13ffcb9b6f716ae188d1532b57754ca4fbd9058e3b7c6419933e76d470ba8365e21dab35662cd74c0a381020df944cdd2",
        ],
        [
            "0x13043ee14f4be8fbf314d15d49acd7928dd6d12cf903d5485f8eda2b343a2f8e43a61d9ff1fc74788dba03b064498b143171a0885ad9ec37",
            "0x91f93beb46071dedf410dc5a7662dd8b4bbc8be5d3a8662009a4c2c0577f82a2337d208379f21c65f90fe1d90482cc48dec83bfb8ad8e45",
        ],
    ] },
    ["9fc7d4d93ea6c236d1063a32d886a6e1", "6b7336bdedfb13bb691da500c44228c4", "eee6514e965ba97ce68069b22f6fcf79"]
}
family_curve! {
    bn478 { u: "-0x3fffffffffffffff7ffffffff80001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x17d42aa724406c8ea4393cdda9695cadf88cd52d0b88c63d2e98e1cd9529a3bfbb80abf81c75e71a685ebd16ace6db2bafcfdf42d165b7cd4c3b3673",
            "0x230790d7becb6812abaacdcf87674ff11e6ce425b17abbe5aabcd36a34542628498f27af9767b1c305566360dfa548669579b4ca45c58263d40dbb33",
        ],
        [
            "0x221aac19cb331dae87c46573a09207e4eba31d862faba541e86ea8876dd86499e7673b76bd2797581683bedf5f9b20203a529f5bcb79687c48b28a16",
            "0xd132d7af8570e941a9e043eb20f7adff81ef6ea51da6c707b745b3ad778ca5306f25874e72159c68ce6739fff3d03a3c4cb848008d7eec26e8b85ae",
        ],
    ] },
    ["b4fa08a2505747c10be426ccbc57294f", "d8e86159540e5709b6a1c924b4ee9117", "1eb3e7ae8a9efc5ed2c8028341fa3cf0"]
}
family_curve! {
    bn510 { u: "-0x4000000000000000001c000000000001", b: 257, xi: 16, g1: ["-0x1", "0x10"], g2: [
        [
            "0x10724c7f9800abb2049cdbdf8da7baa9cdcf741a7f38088be7110404deba8d0229e406eb11649433c80ea3871a2a573757e637f7dac9028bebc2302e19be63c1",
            "0x7c0b0f7c5234ceb1c6e9596790912df0e635b78dbfec27f02aa64795b740e5a6e49e4f49dfe7bf9c42634142e28dbe8c62b117af792ef92df43f775608a3e4b",
        ],
        [
            "0x2221d26c3b0a60884740d39a41a190c041cf6c17e2ab122e955e3c55c492e3535917b8fd36919fbca19162fa5db0245a944ecb422154543781b60873036c81c1",
            "0x111ca5d6fc4f77c4bcb3df86bf8b67c63d1006df7a8ac43c3047095b668b03b60c6981b9c0e3db787b81dadc234b7db69b7fa354b95c884d6f61af033b7eb8da",
        ],
    ] },
    ["8c5e1ce20f930c38f46cf0ddc402cab0", "5b448a9a45140ecd1abe97e18b0e2f82", "c8167c2d1665da44500b16bdad3d62b9"]
}
family_curve! {
    bn542 { u: "-0x4000040000000000000000000040000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x1e825b32af3f9bd7d0cecbc699f3b19f3077cbc63fe63296dc6446cb9cbb5710ff51a49c45c5325cf431b326e5daa687c5a73c6b546d1b4f415508f16cccd3271a9bf9a0",
            "0x127390cd7fad8406df14fff853b11fa70ded9a76d62fe384ef2765b7ee3da46550c3f65cbd14b7044f83ad5a7947df4aee9c1a085e4b68a12ea67dba409ee159b3b108b6",
        ],
        [
            "0x2cdbd2bebb240bb46d83a4c656b2e4256ee8c9602cc288755849e1168b1ddfeb78d7991e32019baf2fc43db141cc639e933a587a72cb8f8c74e90326e8480348d7f147e",
            "0x1766e1b99d537448f7a7357becb18a0a53a0e0acdb78bfc31a248f09a3ad79903882853759f61fe9d07b78e2c7d2796d01f2924eea83d47f4325dc5c2dbd8bfc0f4e0057",
        ],
    ] },
    ["c5b01a3fe7f2eb30fda9dc5e853392b2", "a8265678d884aa124ed596f71304b9c6", "b9df868ff27393e9e52a160e77cd0a19"]
}
family_curve! {
    bn574 { u: "-0x400000fffff8000000000000000000000001", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0x211e292bf89addfa562ffaa59e0185c84c2b5193f7957cc176fe6eef4069d62602883c1c2fbb9d2ac06328475c357e8fa8cfb1c5b7a6b9f657821f16a71d71c0225676e83ced6ce9",
            "0x1e2591775a35ef0adbbe2ebdf201e304f44c1262f0c585125405d5a99c39e5b2bf505ad6f082eef252082b0de8d6d9c99f22cc6da80f28bbbb34401a8a4037b0e4b42db74a779792",
        ],
        [
            "0x2001724d591f54bb850b3785614484464ba0e5becb393a98c8bef446bce43f8b159cea6d16371686923e398aee2c2b4f277532f552d48517733ecabb452b1020843952e13dd4afc2",
            "0x194842dc1418e96a83ef89f8948969bd151aff2097d0d2f6e1c1fd4e4c8dd232ee31ec67bc781dd0880a3a41ed4e5f44b932e431666501ca7fdb034e96e354cc25c472eb5f5e7701",
        ],
    ] },
    ["cd17ffa9493a511dba74384a6f5339b5", "b8cff8e6e7f7870c17a35bc70265da80", "ddebe7a258893dfdfa430e8d40972258"]
}
family_curve! {
    bn606 { u: "-0x3fffffffffffff800000000000000000000101", b: 2, xi: 1, g1: ["-0x1", "0x1"], g2: [
        [
            "0xb607c11b3611825c9f2ea45c75e035dafb985d3e7f77579a4fbbd43373a0beab152796126501080d7344d32c05522f810b01953a5df1ebc0fd7774121c492aeb690291a77c750e78cdf914",
            "0x23cb176534606b0f53ebe5bbf2b88bca5ce98168ef57704d5b84b245e77dbad4c9c868440630b5a128bf0ef166f18b39341e36b8b96a1e98e4713e0002201a0c349116d8f464bf93d5d9935a",
        ],
        [
            "0xad89e0ccd808e1b4b141a5f2d4760f286ad5b21c15d8842ec51a03561524a8b992e7c6770b2052da0c40fc59a2c6be484692ac6a3f8138aec69aa9fd950638219f58b6773bf8594ba38d327",
            "0x18d0630a25b54eb265c33bc0f81bc42a485e3af1035088b9bed9bff7d0d0057c813b7745c73f6de172d83594e83587d5c1c54135353d5411265f21bd3e95e808224d25a882e03e90e899930c",
        ],
    ] },
    ["df736e8e2b91cd6b65178e163f4963aa", "b62c9b295eb4ad1c1b57c969f9f05184", "730a8b9c837796a9bf60963b2abe082d"]
}
family_curve! {
    bn638 { u: "0x3ffffffefffffffffffffff00000000000000001", b: 257, xi: 16, g1: ["-0x1", "0x10"], g2: [
        [
            "0x2201fed9d8627e8fad306efb617288ab41672c53bbf777a43722f29a26b2509963ef4aedf86b6e85511a05c740770be27521e27afb70da2ddf4bebe704fda7cfde1e83ccf58056fe8c846115cf4ca1ac",
            "0xc1af6b74ee9107aa2095e446290088997ef7fb47521bd7f015006cedc1bfba192d00b0fdffb03e5376318850ab18c043ddb3a5068a3cba90f5da93a3e797b16a16bc658d89e75d1f1ff396c24b7d701",
        ],
        [
            "0xe7332a1e4ba6d21ceb40068b08632a3aaa51bb8d1112237bca990ff255ce2c88da3bbce18d3906c590524f8c8057b747b90409e1eb5033e403b880d79e5a0df7a8c425d6fc648ed7ad0c02368f2650f",
            "0x1b5351a603f7f1c2b7513b77b2bd756d666ad29567b73c75af083677751157bf2a188149e7c1e7a443e9bb4b35902cc490f2e524e29e9561ce21ae17f47f5a9cf03b184750152534875ec9bccc1698e1",
        ],
    ] },
    ["c9b0649f114088a638c8c218bd3c64ee", "52d9580d6b7373857f74959fa17cfff4", "b8ccbd0b4d54d5b28c7b9737742ea7a7"]
}
// These three are not of that family. 192 bits, and an M-type twist.
family_curve! {
    full_words { u: "-0x65cb6e65c2ed", b: 2, xi: 3, twist: M, g1: [
        "0x4",
        "0x794ec9a1d83fa2002c697103b4a0661a51e2c31796c7bf2",
    ], g2: [
        [
            "0xd58db9291a0387ee2a6174e34e60f8502215a091420f8405",
            "0xbbd011c4ba6759aa2ac8a7371767bf532751404a2d609904",
        ],
        [
            "0xb961e439d03c790b123ca560c22a8e82bbff54d570c223cf",
            "0x4ea2606590aef06b42dfdb8bbe67b006d4b8985e6c9b1547",
        ],
    ] },
    ["715893d89771a630d2f143700ce8975b", "46a7697d97316e928fd042c119ecf5e3", "cf6d9f0fe27aa47d0c755814b909c027"]
}
// 255 bits, with a b that would be small at 254.
family_curve! {
    one_spare_bit { u: "0x55994845b205de61", b: 6, xi: 8, g1: [
        "0x3",
        "0x233a8ee386dfe0c0178acea2c166d74af582862fcb2724b5fe0c920dd9da92c7",
    ], g2: [
        [
            "0x468bb0a2ca0f81bf6f4d99f21ff9a6aab3ce97bc1071b57ba314216f869504e5",
            "0x444e7da02be7a9c528125331d10a3ed451439b1711c9e43b620c3f2b74959b5a",
        ],
        [
            "0x691c38d66e5f5cca3aea0c3e5a1935bbe9f4c2530912a3a97026770a1b9347b3",
            "0x47b8e92b08e95cfbf8aea04b93dc974a8655ebb83499d2348331298478ad9cdd",
        ],
    ] },
    ["8558a0321a7a035913894324d97e9de1", "a887b4fe8a00c4f94ea84516fa5371ee", "4fbe635033cbeb0c4bc6d798b7c7b2a0"]
}
// p is 1 modulo 8, and the twist has the D type.
family_curve! {
    root_of_minus_5 { u: "0x23fd6678395b8", b: 15, xi: 5, non_residue: -5, g1: [
        "0x1",
        "0x399999999f7bd24c79c2ba9965f2f136d9942c65a81d51da04d",
    ], g2: [
        [
            "0x7e042079a8f79f770011861d60f169bd6058ab81a88d893e4e",
            "0x33108385ed9aa8f5f7a9fe6c34cf83c289518342aefda44180d",
        ],
        [
            "0xf6579e42dcf253a3be28ac761c7f090f0ee227f92b5b92e3ee",
            "0x1b7c63cb94eccf879b9b336a6b0f8359345b302680727ea738b",
        ],
    ] },
    ["a7822b59be5efc14ae3c1a15729c568b", "f441acc4a56d5023f2fee5fe1412ba56", "d74b85879487743efa6bb290833b67eb"]
}
